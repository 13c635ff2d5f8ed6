import { calculateBsd } from "@reckoner/stamp-duty";
import { comparedWith, generated } from "../../checking/comparisons.ts";
import type { Exercise } from "../../checking/exercise.ts";
import { wholePrice } from "../../checking/parameters.ts";

type Args = [price: number];

const ours = (price: number): number => calculateBsd(price, "2023-02-15");
const { same } = comparedWith(ours);

const prices = (...all: number[]): Args[] => all.map((price) => [price]);
const EDGES = [180_000, 360_000, 1_000_000, 1_500_000, 3_000_000];

function advise(got: unknown, price: number): string | undefined {
  const gap = Number(got) - ours(price);
  if (gap > 0 && gap <= 1) return "Round down, with `Math.floor`.";
  if (gap < 0 && gap >= -1) return "Fractions like 0.03 are not exact. Multiply, then divide.";
  const isOneRate = [1, 2, 3, 4, 5, 6].some((percent) => got === (price * percent) / 100);
  return isOneRate ? "That is one rate on the whole price. Each band has its own." : undefined;
}

const cases = generated(100, (random): Args => [random.integer(1000, 5_000_000)]);

export const exercise: Exercise<Args> = {
  name: "calculateBsd",
  parameters: [wholePrice("1,200,000")],
  ours,
  checks: [
    same("A price in the first band", prices(100_000), advise),
    same("A price in the second band", prices(200_000), advise),
    same("Prices in the higher bands", prices(500_000, 1_200_000, 2_000_000, 4_000_000), advise),
    same(
      "The edge of every band",
      EDGES.flatMap((edge) => prices(edge, edge + 100)),
      advise,
    ),
    same("Right to the dollar, at any price", [[1099], ...cases], advise),
  ],
};
