import type { Line } from "@reckoner/io";
import type { FlagTexts } from "./flags.ts";

/** From the page to the worker that runs a program. `null` in place of an answer ends the input. */
export type Request =
  | { readonly kind: "start"; readonly program: string; readonly flags: FlagTexts }
  | { readonly kind: "answer"; readonly text: string | null };

/** From the worker to the page. */
export type Report =
  | { readonly kind: "say" | "warn"; readonly line: Line }
  | { readonly kind: "ask"; readonly prompt: string }
  | { readonly kind: "time-up" }
  | { readonly kind: "end"; readonly problem?: { message: string; field?: string | undefined } };
