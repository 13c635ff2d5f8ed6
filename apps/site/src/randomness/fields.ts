import type { UrlState } from "../kit/url-state.ts";

/** What a link to this page holds. These names are kept for ever. */
export const DEFAULTS = {
  tab: "averages",

  min: "1",
  max: "20",
  count: "100",
  precision: "1",
  seed: "42",
  runs: "100",

  entry: "paste",
  dice: "d6",
  /** Made-up rolls to show in place of `rolls`. */
  example: "fair",
  rolls: "",

  generator: "randu",
  sample: "200000",
};

export type PageState = UrlState<keyof typeof DEFAULTS>;
