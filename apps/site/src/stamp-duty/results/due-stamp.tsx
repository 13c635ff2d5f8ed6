import type { IsoDate } from "@reckoner/stamp-duty";
import { formatDate } from "@reckoner/values";
import type { JSX } from "preact";

/** The day to pay, as an office's rubber stamp would put it. */
export function DueStamp({ due }: { readonly due: IsoDate | undefined }): JSX.Element {
  return (
    <p class="due-stamp" key={due}>
      <span>{due ? "Pay by" : "Nothing"}</span>{" "}
      <strong>{due ? <time dateTime={due}>{shortDate(due)}</time> : "to pay"}</strong>{" "}
      <span>Estimate</span>
    </p>
  );
}

/** `"16 Dec 2021"`. */
export function shortDate(date: IsoDate): string {
  return formatDate(date).replace(/(?<=[A-Z][a-z]{2})[a-z]+/, "");
}
