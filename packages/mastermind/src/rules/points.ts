import type { Pins } from "./pins.ts";

export const WHITE_POINTS = 1;
export const BLACK_POINTS = 5;

/**
 * Only additional pins score: 1 point for each white and 5 for each black above the records, which
 * are the most whites and the most blacks that any guess has earned so far in the game.
 */
export function pointsFor(pins: Pins, records: Pins): number {
  const additional = additionalPins(pins, records);
  return additional.white * WHITE_POINTS + additional.black * BLACK_POINTS;
}

export function additionalPins(pins: Pins, records: Pins): Pins {
  return {
    white: Math.max(0, pins.white - records.white),
    black: Math.max(0, pins.black - records.black),
  };
}

/** The records once a guess has earned these pins. Each of the two rises by itself. */
export function recordsAfter(pins: Pins, records: Pins): Pins {
  return {
    white: Math.max(pins.white, records.white),
    black: Math.max(pins.black, records.black),
  };
}
