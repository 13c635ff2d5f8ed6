import {
  compareMove,
  type MoveComparison,
  type Purchase,
  type PurchaseAssessment,
} from "@reckoner/stamp-duty";
import { MONTHS_TO_CLAIM } from "@reckoner/stamp-duty/text";
import { formatDollars } from "@reckoner/values";
import type { JSX } from "preact";
import { Working } from "../../kit/answer.tsx";
import { shortDate } from "./due-stamp.tsx";

type Event = readonly [when: string, what: string];

export function MovingHome({ purchase }: { readonly purchase: Purchase }): JSX.Element | null {
  const move = compareMove(purchase);
  if (move === undefined) return null;
  const { sellFirst, buyFirst } = move;
  const sale: Event = ["First", "Your old home's buyer exercises their option."];
  const noRefund: Event = ["Any time", "Sell your old home. None of the ABSD comes back."];

  return (
    <section class="stack">
      <h2>Moving home: sell first, or buy first?</h2>
      <p class="aside">
        {verdict(move)} Either way, a home held for under four years may also owe Seller's Stamp
        Duty.
      </p>
      <div class="columns duty-plans">
        <Plan title="Sell first" duty={sellFirst} events={[sale, ...eventsOf(sellFirst)]} />
        <Plan
          title="Buy first"
          duty={buyFirst}
          events={[...eventsOf(buyFirst), ...(buyFirst.refund ? [] : [noRefund])]}
        />
      </div>
    </section>
  );
}

function Plan(props: {
  readonly title: string;
  readonly duty: PurchaseAssessment;
  readonly events: readonly Event[];
}): JSX.Element {
  const { total, refundable } = props.duty;
  const refund = refundable === 0 ? "None" : `Up to ${formatDollars(refundable)}`;
  return (
    <div class="sheet duty-plan">
      <h3>{props.title}</h3>
      <ol class="duty-events">
        {props.events.map(([when, what]) => (
          <li key={when}>
            <span class="eyebrow">{when}</span> {what}
          </li>
        ))}
      </ol>
      <Working
        lines={[
          { kind: "subtotal", label: "Cash due", value: formatDollars(total) },
          { label: "Refund later", value: refund },
        ]}
      />
    </div>
  );
}

function eventsOf({ date, due, bsd, absd, refund }: PurchaseAssessment): Event[] {
  const additional = absd === 0 ? "no ABSD" : `${formatDollars(absd)} of ABSD`;
  const purchase: Event[] = [
    [shortDate(date), "You exercise your option on the new home."],
    [`By ${shortDate(due)}`, `Pay ${formatDollars(bsd)} of BSD and ${additional}.`],
  ];
  if (!refund?.sellBy) return purchase;
  return [
    ...purchase,
    [`By ${shortDate(refund.sellBy)}`, "Sell every other home, or lose the refund."],
    [`Within ${MONTHS_TO_CLAIM} months of that sale`, "Claim the ABSD back."],
  ];
}

function verdict({ extraCash, extraCost, buyFirst }: MoveComparison): string {
  const more = `Buying first takes ${formatDollars(extraCash)} more in cash`;
  if (extraCost <= 0) return `${more}, which can come back if you meet every condition.`;
  const mayQualify = buyFirst.hints.some(
    ({ code }) => code === "married" || code === "single-senior",
  );
  return `${more}, and it does not come back${mayQualify ? " without a couple's or a single senior's refund" : ""}.`;
}
