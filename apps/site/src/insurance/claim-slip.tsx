import type { Claim } from "@reckoner/insurance";
import { claimLine } from "@reckoner/insurance/text";
import { formatCount } from "@reckoner/values";
import type { JSX } from "preact";
import { useRef, useState } from "preact/hooks";
import { Notice } from "../kit/notice.tsx";
import { askToKeep, type Book } from "./books.ts";
import { ClaimFields, useClaimForm } from "./claim-form.tsx";
import { money } from "./formats.ts";
import { ledgerWorker } from "./use-view.ts";
import type { View } from "./view.ts";

const BLANK = { amount: "", date: "", ref: "", vehicle: "", note: "" };

/** The form for a new claim. Its counterfoil shows the line that the ledger gains. */
export function ClaimSlip(props: {
  readonly view: View;
  readonly onAdded: () => void;
}): JSX.Element {
  const { book, overview } = props.view;
  const form = useClaimForm({ policy: "A", ...BLANK });
  const amountRef = useRef<HTMLInputElement>(null);
  const [last, setLast] = useState<{ book: Book; claim: Claim }>();
  const added = last?.book === book && form.text.amount === "" ? last.claim : undefined;
  const written = form.claim ?? added;

  async function add(event: Event): Promise<void> {
    event.preventDefault();
    if (form.claim === undefined) setLast(undefined);
    const claim = await form.submit((claim) => ledgerWorker.run("add", { book, claim }));
    if (claim === undefined) return;
    if (book === "own") askToKeep();
    setLast({ book, claim });
    form.set(BLANK);
    amountRef.current?.focus();
    props.onAdded();
  }

  return (
    <form class="claims-slip screen-only" aria-label="New claim" ref={form.ref} onSubmit={add}>
      <div class="stack">
        <div class="claims-slip-head">
          <h2>New claim</h2>
          <p class="claims-serial">No. {formatCount(overview.nextNumber)}</p>
        </div>
        <ClaimFields form={form} policies={overview.policyNames} amountRef={amountRef} />
        <Notice tone="bad">{form.failure}</Notice>
        <button type="submit" class="button primary">
          {book === "sample" ? "Add to the sample" : "Record claim"}
        </button>
      </div>
      <div class="claims-counterfoil">
        <p role="status" class="claims-receipt">
          {added &&
            `${book === "sample" ? "Added" : "Saved"} claim ${added.number}: ${money(added.amount)} on policy ${added.policy}.`}
        </p>
        {written ? (
          <code>{claimLine(written)}</code>
        ) : (
          <p class="aside">Each claim is one line of plain text.</p>
        )}
      </div>
    </form>
  );
}
