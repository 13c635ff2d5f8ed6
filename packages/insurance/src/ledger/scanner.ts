import type { Problem } from "@reckoner/values";
import { LONGEST_LINE } from "./blocks.ts";
import { kindOfLine, parseClaimLine, parseReversalLine, type ReversalEntry } from "./parse-line.ts";
import { LONGEST_POLICY } from "./policy.ts";

/** Hears a ledger's entries in order, and can ask the scanner where each stands. */
export interface Listener {
  /** `details` is text for `parseDetails`, left unread because most listeners only add up. */
  claim(policy: string, cents: number, details: string): void;
  reversal?(reversal: ReversalEntry): void;
  unreadable?(problem: Problem): void;
}

const LINE_FEED = 0x0a;
const SPACE = 0x20;
const POINT = 0x2e;
const ZERO = 0x30;
const BYTE_ORDER_MARK = "\ufeff";
/** With no more digits than this before the point, an amount is below the limit. */
const MOST_DIGITS = 11;

/** Every day but 29 February, which is left to the full parser. */
const DAY = String.raw`[12]\d{3}-(?:(?:0[1-9]|1[0-2])-(?:0[1-9]|1\d|2[0-8])|(?:0[13-9]|1[0-2])-(?:29|30)|(?:0[13578]|1[02])-31)`;
const VALUE = String.raw`(?:[!#-~]{1,1000}|"[^"\\\n\ufeff]{1,1000}")`;
/** Details in the order and spelling in which they are written. */
const USUAL_DETAILS = new RegExp(
  String.raw`(?: date=${DAY})?(?: ref=${VALUE})?(?: vehicle=${VALUE})?(?: note=${VALUE})?(?: import=\w{1,64})?\n`,
  "y",
);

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
  scan(block: string): void {
    let start = 0;
    while (start < block.length) {
      this.line += 1;
      start = this.#scanUsualClaim(block, start) || this.#scanAnyLine(block, start);
    }
  }

  /** The fast path, for a claim as we write it. Returns where the next line starts, or else 0. */
  #scanUsualClaim(block: string, start: number): number {
    let position = start;
    let code = block.charCodeAt(position);
    while (isCapital(code) || isDigit(code) || (isJoiner(code) && position > start)) {
      code = block.charCodeAt(++position);
    }
    const policyEnd = position;
    if (code !== SPACE || policyEnd === start || policyEnd - start > LONGEST_POLICY) return 0;

    let cents = 0;
    for (code = block.charCodeAt(++position); isDigit(code); code = block.charCodeAt(++position)) {
      cents = cents * 10 + (code - ZERO) * 100;
    }
    if (position - policyEnd > MOST_DIGITS + 1) return 0;
    if (code === POINT) {
      code = block.charCodeAt(++position);
      for (let worth = 10; worth >= 1 && isDigit(code); worth -= 9) {
        cents += (code - ZERO) * worth;
        code = block.charCodeAt(++position);
      }
    }
    if (cents === 0) return 0;

    const end = code === LINE_FEED ? position : endOfUsualDetails(block, position);
    if (end < 0) return 0;
    this.number += 1;
    const details = end === position ? "" : block.slice(position, end);
    this.#listener.claim(block.slice(start, policyEnd), cents, details);
    return end + 1;
  }

  #scanAnyLine(block: string, start: number): number {
    const end = block.indexOf("\n", start);
    if (end - start > LONGEST_LINE) {
      this.number += 1;
      const message = "The line is too long to be a claim. The limit is 1 MB.";
      this.#unreadable({ code: "line-too-long", message });
    } else {
      // A mark shows where `cat` began another file, even if the last one had no final newline.
      for (const text of block.slice(start, end).split(BYTE_ORDER_MARK)) this.#scanEntry(text);
    }
    return end + 1;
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

  #unreadable({ code, message }: Problem): void {
    this.#listener.unreadable?.({ code, message, line: this.line });
  }
}

function endOfUsualDetails(block: string, start: number): number {
  USUAL_DETAILS.lastIndex = start;
  return USUAL_DETAILS.test(block) ? USUAL_DETAILS.lastIndex - 1 : -1;
}

function isDigit(code: number): boolean {
  return code >= ZERO && code <= ZERO + 9;
}

function isCapital(code: number): boolean {
  return code >= 0x41 && code <= 0x5a;
}

/** An underscore or a hyphen. */
function isJoiner(code: number): boolean {
  return code === 0x5f || code === 0x2d;
}
