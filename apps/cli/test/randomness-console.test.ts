import { expect, test } from "vitest";
import { reckoner, startInTerminal } from "./reckoner.ts";

const TRANSCRIPT = `Enter the minimum value and maximum values, separated by a space: 1 20
Enter number of digits precision after decimal point: 1
Enter number of random numbers to test: 100
Average of 100 random numbers, 11.6 is different from average of 1 and 20, 10.5
Enter number of random numbers to test: 100
Average of 100 random numbers, 10.5 is the same as average of 1 and 20, 10.5
Enter number of random numbers to test: -1
Application ended
`;

test("piped answers are echoed after their prompts", () => {
  const run = reckoner("randomness --seed 3231", { input: "1 20\n1\n100\n100\n-1\n" });
  expect(run).toEqual({ status: 0, stdout: TRANSCRIPT, stderr: "" });
});

test("in a terminal it reads the same", async () => {
  const { answer, ended } = startInTerminal("randomness --seed 3231");
  await answer("separated by a space: ", "1 20");
  await answer("decimal point: ", "1");
  for (const count of ["100", "100", "-1"]) await answer("numbers to test: ", count);
  expect(await ended).toMatchObject({ status: 0, screen: TRANSCRIPT });
});

test("input may end at the count, but not before", () => {
  expect(reckoner("randomness", { input: "1 6\n0\n" }).status).toBe(0);
  const early = reckoner("randomness", { input: "1 6\n" });
  expect(early).toMatchObject({ status: 1, stderr: "Input ended\n" });
});
