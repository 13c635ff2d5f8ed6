import { type Evidence, equalChances, goodnessOfFit, sum } from "../statistics/goodness-of-fit.ts";
import { chiSquareTail } from "../statistics/tails.ts";
import { classify } from "./stream.ts";

/** Section 4.2: a stream passes with this p-value or more. */
const PASS_MARK = 0.01;
const BINS = 10;
const STREAMS_FOR_UNIFORMITY = 55;
/** A shorter stream has so few possible p-values that even fair ones fill the bins unevenly. */
const BITS_TO_JUDGE_UNIFORMITY = 1_000_000;
/** Each p-value is slightly off, and many streams would add that up. This much is forgiven. */
const TOLERANCE = 0.1;

export function passProportion(streams: readonly Evidence[]): number {
  return streams.filter(({ p }) => p >= PASS_MARK).length / streams.length;
}

/** Section 4.2.2: are the p-values spread evenly? It is `null` if there are too few to say. */
export function uniformity(streams: readonly Evidence[]): number | null {
  if (streams.length < STREAMS_FOR_UNIFORMITY) return null;
  return goodnessOfFit(tenthsOf(streams), equalChances(BINS)).p;
}

/** One p-value for one part of a test, from its worst stream, all together, and their evenness. */
export function combineStreams(streams: readonly Evidence[], bits: number): number {
  const cautious = streams.map((stream) => stream.cautiousP);
  const views = [Math.min(...cautious) * streams.length];
  if (streams.length > 1) {
    const fisher = -2 * sum(cautious.map(Math.log));
    views.push(chiSquareTail(fisher * (1 - TOLERANCE), 2 * streams.length));
  }
  if (streams.length >= STREAMS_FOR_UNIFORMITY && bits >= BITS_TO_JUDGE_UNIFORMITY) {
    const even = streams.length / BINS;
    const forgiven = tenthsOf(streams).map((count) => {
      const excess = Math.max(0, Math.abs(count - even) - TOLERANCE * even);
      return even + Math.sign(count - even) * excess;
    });
    views.push(goodnessOfFit(forgiven, equalChances(BINS)).cautiousP);
  }
  return Math.min(1, Math.min(...views) * views.length);
}

/** How many of the p-values fall in each tenth from 0 to 1. */
export function tenthsOf(evidence: readonly Evidence[]): number[] {
  return classify(
    evidence.map(({ p }) => Math.floor(p * BINS)),
    0,
    BINS,
  );
}
