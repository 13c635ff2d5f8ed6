import { type Insurance, summarise } from "@reckoner/insurance";
import { accept, parsePositiveMoney, type Result } from "@reckoner/values";
import { comparedWith, generated } from "../../checking/comparisons.ts";
import type { Model } from "../../checking/exercise.ts";
import { parseList } from "../../checking/parameters.ts";
import { show } from "../../checking/show.ts";
import { further } from "../../checking/trial.ts";

export const name = "summarise";

export type Args = [insurance: Insurance];

const { same } = comparedWith<Args>(name, summarise);

function advise(got: unknown): string | undefined {
  return /\.\d{3}/.test(show(got))
    ? "Dollars and cents drift in binary. Add whole cents."
    : undefined;
}

const cases = generated(80, (random): Args => {
  const claims = (): number[] =>
    Array.from({ length: random.integer(0, 4) }, () => random.integer(1, 99_999) / 100);
  return [{ A: claims(), B: claims(), C: claims() }];
});

function parseInsurance(text: string): Result<Insurance> {
  const insurance: Insurance = { A: [], B: [], C: [] };
  let claims = insurance.A;
  const read = parseList(text, (word): Result<unknown> => {
    const policy = word.toUpperCase().replace(/:$/, "");
    if (policy === "A" || policy === "B" || policy === "C") {
      claims = insurance[policy];
      return accept(policy);
    }
    const amount = parsePositiveMoney(word);
    if (amount.ok) claims.push(amount.value);
    return amount;
  });
  return read.ok ? accept(insurance) : read;
}

export const model: Model<Args> = {
  parameters: [
    {
      name: "insurance",
      example: "B 40 2.50 C 10",
      hint: "A policy, then its amounts, with spaces between.",
      parse: parseInsurance,
    },
  ],
  ours: summarise,
};

export const checks = [
  same("One claim on each policy", [[{ A: [1], B: [2], C: [3] }]]),
  same("Several claims on a policy", [[{ A: [5, 5], B: [40, 2.5], C: [10] }]]),
  same("Policies with no claims", [[{ A: [], B: [7], C: [] }], [{ A: [], B: [], C: [] }]]),
  same("Any book of claims", cases, undefined, 0.001),
  further(
    same(
      "Cents add up exactly",
      [[{ A: [0.1, 0.2], B: [], C: [] }], [{ A: [0.1], B: [0.2], C: [] }], ...cases],
      advise,
    ),
  ),
];
