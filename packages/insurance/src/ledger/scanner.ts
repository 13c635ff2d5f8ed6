import { MAX_DOLLARS, type Problem } from "@reckoner/values";
import type { ProblemCode } from "../problems.ts";
import { LONGEST_LINE, linesIn } from "./blocks.ts";
import type { WrittenDetails } from "./claim.ts";
import { kindOfLine, parseClaimLine, parseReversalLine, type ReversalEntry } from "./parse-line.ts";

/** Hears a ledger's entries in order, and can ask the scanner where each stands. */
export interface Listener {
  claim(policy: string, cents: number, details?: WrittenDetails): void;
  reversal?(reversal: ReversalEntry): void;
  unreadable?(problem: Problem<ProblemCode>): void;
}

const LINE_FEED = 0x0a;
const CARRIAGE_RETURN = 0x0d;
const SPACE = 0x20;
const POINT = 0x2e;
const ZERO = 0x30;
const CAPITAL_A = 0x41;
const CAPITAL_Z = 0x5a;
const BYTE_ORDER_MARK = "\ufeff";
const MOST_CENTS = MAX_DOLLARS * 100;

/** Reads a ledger's lines, and numbers its claims. */
export class Scanner {
  /** The line being read, counted from 1. */
  line = 0;
  /** The last claim number given out, to a claim or to a line that could not be read. */
  number = 0;
  readonly #listener: Listener;

  constructor(listener: Listener) {
    this.#listener = listener;
  }

  /** `block` is the next run of whole lines, from `blocksOfLines`. */
  scan(block: Uint8Array): void {
    let start = 0;
    while (start < block.length) {
      const next = this.#scanPlainClaim(block, start);
      if (next === 0) break;
      start = next;
    }
    for (const line of linesIn(block.subarray(start))) this.#scanLine(line);
  }

  /**
   * The one fast path: a line as the menu writes it, `C 1000.0`, is read without being decoded.
   * Returns where the next line starts, or 0 for any other line.
   */
  #scanPlainClaim(bytes: Uint8Array, start: number): number {
    const letter = bytes[start] ?? 0;
    if (letter < CAPITAL_A || letter > CAPITAL_Z || bytes[start + 1] !== SPACE) return 0;

    let position = start + 2;
    let cents = 0;
    let byte = bytes[position] ?? 0;
    for (; isDigit(byte); byte = bytes[++position] ?? 0) cents = cents * 10 + (byte - ZERO) * 100;
    if (byte === POINT) {
      byte = bytes[++position] ?? 0;
      for (let worth = 10; worth >= 1 && isDigit(byte); worth -= 9) {
        cents += (byte - ZERO) * worth;
        byte = bytes[++position] ?? 0;
      }
    }
    if (byte === CARRIAGE_RETURN) byte = bytes[++position] ?? 0;
    if (byte !== LINE_FEED || cents === 0 || cents > MOST_CENTS) return 0;

    this.line += 1;
    this.number += 1;
    this.#listener.claim(String.fromCharCode(letter), cents);
    return position + 1;
  }

  #scanLine(line: string): void {
    this.line += 1;
    if (line.length > LONGEST_LINE) {
      this.number += 1;
      const message = "The line is too long to be a claim. The limit is 1 MB.";
      this.#unreadable({ code: "line-too-long", message });
    } else if (line.includes(BYTE_ORDER_MARK)) {
      // A mark shows where `cat` began another file, even if the last one had no final newline.
      for (const text of line.split(BYTE_ORDER_MARK)) this.#scanEntry(text);
    } else {
      this.#scanEntry(line);
    }
  }

  #scanEntry(text: string): void {
    const kind = kindOfLine(text);
    if (kind === "claim") {
      this.number += 1;
      const claim = parseClaimLine(text);
      if (claim.ok)
        this.#listener.claim(claim.value.policy, claim.value.cents, claim.value.details);
      else this.#unreadable(claim.problem);
    } else if (kind === "reversal") {
      // Reversals are kept. The space makes a copy, where a slice would keep its whole block alive.
      const reversal = parseReversalLine(` ${text}`);
      if (reversal.ok) this.#listener.reversal?.(reversal.value);
      else this.#unreadable(reversal.problem);
    }
  }

  #unreadable({ code, message }: Problem<ProblemCode>): void {
    this.#listener.unreadable?.({ code, message, line: this.line });
  }
}

function isDigit(byte: number): boolean {
  return byte >= ZERO && byte <= ZERO + 9;
}
