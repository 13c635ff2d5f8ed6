import type { Insurance } from "@reckoner/insurance";
import { expectSummary } from "../../checking/claims.ts";
import { playing } from "../../checking/play.ts";
import { type Check, callsTo } from "../../checking/trial.ts";

export const name = "summary";

function summarising(title: string, insurance: Insurance): Check {
  const calls = callsTo(name, [{ args: [insurance], times: 1 }]);
  return {
    title,
    run: (trial) =>
      playing(trial, async (play) => expectSummary(play, play.output, insurance), { calls }),
  };
}

export const checks = [
  summarising("One claim on each policy", { A: [100], B: [250], C: [70] }),
  summarising("Several claims on a policy", { A: [60, 60], B: [4150, 5502.25], C: [10, 20, 45] }),
  summarising("Policies with no claims", { A: [], B: [75], C: [] }),
];
