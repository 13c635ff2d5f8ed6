import { calculateBsd } from "@reckoner/stamp-duty";
import { comparedWith, generated } from "../../checking/comparisons.ts";
import type { Model } from "../../checking/exercise.ts";
import { wholePrice } from "../../checking/parameters.ts";
import { atEitherRates, LATEST_DATE, roundingAdvice } from "../../checking/rates.ts";
import { further } from "../../checking/trial.ts";

export const name = "calculateBsd";

export type Args = [price: number];

const prices = (...all: number[]): Args[] => all.map((price) => [price]);
const EDGES = [180_000, 360_000, 1_000_000, 1_500_000, 3_000_000];
const cases = generated(100, (random): Args => [random.integer(1000, 5_000_000)]);

export function oneRateAdvice(got: unknown, [price]: Args): string | undefined {
  const isOneRate =
    price > 180_000 && [1, 2, 3, 4, 5, 6].some((percent) => got === (price * percent) / 100);
  return isOneRate ? "That is one rate on the whole price. Each band has its own." : undefined;
}

export const model: Model<Args> = {
  parameters: [wholePrice("1,200,000")],
  ours: (price) => calculateBsd(price, LATEST_DATE),
};

export const readings = atEitherRates((date) => {
  const ours = (price: number): number => calculateBsd(price, date);
  const { same } = comparedWith(name, ours);
  return [
    same("A price in the first band", prices(100_000), oneRateAdvice, 1),
    same("A price in the second band", prices(200_000), oneRateAdvice, 1),
    same(
      "Prices in the higher bands",
      prices(500_000, 1_200_000, 2_000_000, 4_000_000),
      oneRateAdvice,
      1,
    ),
    same(
      "The edge of every band, and any price",
      [...EDGES.flatMap((edge) => prices(edge, edge + 1000)), ...cases],
      oneRateAdvice,
      1,
    ),
    further(
      same("Rounded down to the dollar", [[1099], ...cases], (got, args) =>
        roundingAdvice(got, ours(...args)),
      ),
    ),
  ];
});
