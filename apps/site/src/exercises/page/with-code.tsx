import type { JSX } from "preact";

/** Text in which backticks mark code. */
export function WithCode({ text }: { readonly text: string }): JSX.Element {
  return <>{text.split("`").map((part, at) => (at % 2 ? <code key={at}>{part}</code> : part))}</>;
}
