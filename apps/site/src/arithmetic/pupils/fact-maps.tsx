import type { FactReport, Operator } from "@reckoner/arithmetic";
import { capitalised, OPERATORS, operationName, PRINTED_SIGNS } from "@reckoner/arithmetic/text";
import type { JSX } from "preact";

const STATUSES = ["known", "learning", "weak"] as const;

/** A heat map of single-digit facts for each operator. Each status has its own shape too. */
export function FactMaps({ facts }: { readonly facts: readonly FactReport[] }): JSX.Element {
  return (
    <div class="stack">
      <h2>Number facts</h2>
      <p class="cluster aside">
        {STATUSES.map((status) => (
          <span class="fact-key" key={status}>
            <span class={`fact ${status}`} /> {capitalised(status)}
          </span>
        ))}
        <span>A blank square has not been asked.</span>
      </p>
      <div class="columns fact-maps">
        {OPERATORS.map((operator) => (
          <FactMap
            key={operator}
            operator={operator}
            facts={facts.filter((fact) => fact.operator === operator)}
          />
        ))}
      </div>
    </div>
  );
}

function FactMap(props: {
  readonly operator: Operator;
  readonly facts: readonly FactReport[];
}): JSX.Element {
  const { operator, facts } = props;
  const rights = upTo(Math.max(9, ...facts.map(({ right }) => right)));
  const cell = (left: number, right: number): JSX.Element => {
    const fact = facts.find((each) => each.left === left && each.right === right);
    return (
      <td key={right}>
        {fact && (
          <span class={`fact ${fact.status}`} title={`${fact.correct} right of ${fact.asked}`}>
            {fact.answer}
            <span class="visually-hidden">, {fact.status}</span>
          </span>
        )}
      </td>
    );
  };

  return (
    <table class="fact-map">
      <caption>{capitalised(operationName(operator))}</caption>
      <thead>
        <tr>
          <td>{PRINTED_SIGNS[operator]}</td>
          {rights.map((right) => (
            <th scope="col" key={right}>
              {right}
            </th>
          ))}
        </tr>
      </thead>
      <tbody>
        {upTo(9).map((left) => (
          <tr key={left}>
            <th scope="row">{left}</th>
            {rights.map((right) => cell(left, right))}
          </tr>
        ))}
      </tbody>
    </table>
  );
}

function upTo(last: number): number[] {
  return Array.from({ length: last }, (_, index) => index + 1);
}
