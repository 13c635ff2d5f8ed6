import { afterEach, beforeEach, expect, test, vi } from "vitest";
import { showingActivity, startProgress } from "../src/shell/progress.ts";

let shown = [];

beforeEach(() => {
  shown = [];
  const write = (text) => shown.push(text.replace("\u001b[K", "").trim());
  vi.spyOn(process, "stderr", "get").mockReturnValue({ isTTY: true, columns: 80, write });
  vi.useFakeTimers();
});

afterEach(() => {
  vi.restoreAllMocks();
  vi.useRealTimers();
});

test("a bar is drawn only after a second, and is wiped at the end", () => {
  const progress = startProgress("Reading");
  progress.update(1, 4);
  vi.advanceTimersByTime(1000);
  progress.update(2, 4);
  progress.finish();
  expect(shown).toEqual(["Reading ██████████·········· 50%", ""]);
});

test("work with no measure shows its seconds, except while other work shows progress", async () => {
  // Well clear of any earlier progress.
  vi.advanceTimersByTime(60_000);
  const work = new Promise((resolve) => setTimeout(resolve, 3500, "done"));
  const reading = startProgress("Reading");
  const result = showingActivity("Writing", work);
  vi.advanceTimersByTime(1950);
  reading.update(7);
  await vi.advanceTimersByTimeAsync(2000);
  expect(await result).toBe("done");
  expect(shown).toEqual(["Writing 1 s", "Reading 7", "Writing 3 s", ""]);
});
