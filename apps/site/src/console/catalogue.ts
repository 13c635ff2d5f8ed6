import type { ToolId } from "../frame/tools.ts";

/** One of a program's flags, as a field. A switch that is on holds `"on"`. */
export interface Flag {
  readonly name: string;
  readonly label: string;
  readonly hint?: string;
  readonly kind?: "switch" | "list";
  readonly presets?: readonly { readonly label: string; readonly value: string }[];
}

export interface Program {
  /** Its route, and the name of its files in `programs/` and `tasks/`. */
  readonly id: string;
  readonly title: string;
  readonly description: string;
  readonly tool: ToolId;
  readonly command: readonly string[];
  /** The dialogue's file, from the top of the repository. */
  readonly source: string;
  /** The functions that hold its rule, which are shown beside the dialogue. */
  readonly rule: readonly string[];
  readonly flags: readonly Flag[];
  /** The file that it writes, if any. */
  readonly fileName?: string;
  /** Every answer is a plain whole number, so a phone can offer its number pad. */
  readonly numeric?: boolean;
}

const SEED: Flag = {
  name: "seed",
  label: "Seed",
  hint: "Any whole number. One seed gives one run, here and on the command line.",
};

export const PROGRAMS: readonly Program[] = [
  {
    id: "stamp-duty",
    title: "Stamp duty",
    description: "Three questions, then the duty on a Singapore home, band by band.",
    tool: "stamp-duty",
    command: ["stamp-duty"],
    source: "packages/stamp-duty/src/dialogue.ts",
    rule: ["dutiesAt"],
    flags: [
      {
        name: "date",
        label: "Date",
        hint: "Use the rates of this day. Left empty, it is today in Singapore.",
        presets: [
          { label: "Today", value: "" },
          { label: "December 2021", value: "2021-12-16" },
        ],
      },
    ],
  },
  {
    id: "arithmetic",
    title: "Arithmetic levels",
    description: "Three sums to a level. Get all three right to go up.",
    tool: "arithmetic",
    command: ["arithmetic"],
    source: "packages/arithmetic/src/levels/dialogue.ts",
    rule: ["getExpression"],
    flags: [SEED],
    numeric: true,
  },
  {
    id: "knockout",
    title: "Arithmetic knockout",
    description: "One sum each, every round. The last player standing wins.",
    tool: "arithmetic",
    command: ["arithmetic", "knockout"],
    source: "packages/arithmetic/src/knockout/dialogue.ts",
    rule: ["roundOutcome"],
    flags: [SEED],
    numeric: true,
  },
  {
    id: "randomness",
    title: "Randomness check",
    description: "Does the average of many random numbers land in the middle?",
    tool: "randomness",
    command: ["randomness"],
    source: "packages/randomness/src/averages/dialogue.ts",
    rule: ["checkRandomness"],
    flags: [SEED],
  },
  {
    id: "insurance",
    title: "Insurance claims",
    description: "A menu that records each claim in a file, and sums them by policy.",
    tool: "insurance",
    command: ["insurance"],
    source: "packages/insurance/src/dialogue.ts",
    rule: ["totalsOf", "summaryLines"],
    flags: [{ name: "resume", label: "Include the claims already in the file", kind: "switch" }],
    fileName: "claims.txt",
  },
  {
    id: "mastermind",
    title: "MasterMind",
    description: "Break a code of four colours. Only pins that nobody has earned yet score.",
    tool: "mastermind",
    command: ["mastermind"],
    source: "packages/mastermind/src/dialogue.ts",
    rule: ["pinsFor", "pointsFor"],
    flags: [
      SEED,
      {
        name: "code",
        label: "First code",
        hint: "In the house game, four different letters of RGBYOP, such as YBRP.",
      },
      {
        name: "variant",
        label: "Variant",
        presets: [
          { label: "House", value: "" },
          { label: "Classic", value: "classic" },
          { label: "Super", value: "super" },
          { label: "Bulls and cows", value: "bulls-and-cows" },
        ],
      },
      {
        name: "bot",
        label: "Bots",
        kind: "list",
        hint: "Any of easy, good and perfect, with spaces between.",
      },
      { name: "pegs", label: "Pegs", hint: "2 to 6." },
      { name: "colours", label: "Colours", hint: "2 to 10." },
      { name: "hints", label: "Let a player enter ? for a hint", kind: "switch" },
      { name: "coach", label: "Offer a review after each game", kind: "switch" },
      { name: "rotate", label: "Pass the first turn on with each game", kind: "switch" },
    ],
    fileName: "mastermind.txt",
  },
];
