import type { Problem } from "@reckoner/values";
import { decodeBlock, LONGEST_LINE } from "./blocks.ts";
import { kindOfLine, parseClaimLine, parseReversalLine, type ReversalEntry } from "./parse-line.ts";
import { LONGEST_POLICY } from "./policy.ts";
import { endOfUsualDetails } from "./usual-details.ts";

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
    // Lines like "C 1000.0" are read as they are, and a ledger of nothing else is never decoded.
    let start = 0;
    while (start < block.length) {
      this.line += 1;
      const next = this.#scanUsualClaim(undefined, block, start);
      if (next === 0) {
        this.line -= 1;
        this.#scanText(decodeBlock(block.subarray(start)));
        return;
      }
      start = next;
    }
  }

  #scanText(block: string): void {
    const codes = asciiCodes(block);
    let start = 0;
    while (start < block.length) {
      this.line += 1;
      start = this.#scanUsualClaim(block, codes, start) || this.#scanAnyLine(block, start);
    }
  }

  /**
   * The fast path, for a claim as we write it. Returns where the next line starts, or else 0.
   * Without the block's text, it takes only a one-letter policy and no details.
   */
  #scanUsualClaim(block: string | undefined, codes: Uint8Array, start: number): number {
    const policyEnd = endOfUsualPolicy(codes, start);
    if (policyEnd < 0) return 0;

    let position = policyEnd;
    let code: number;
    let cents = 0;
    for (code = codes[++position] ?? 0; isDigit(code); code = codes[++position] ?? 0) {
      cents = cents * 10 + (code - ZERO) * 100;
    }
    if (position - policyEnd > MOST_DIGITS + 1) return 0;
    if (code === POINT) {
      code = codes[++position] ?? 0;
      for (let worth = 10; worth >= 1 && isDigit(code); worth -= 9) {
        cents += (code - ZERO) * worth;
        code = codes[++position] ?? 0;
      }
    }
    if (cents === 0) return 0;

    const isLetter = policyEnd === start + 1;
    const policy = isLetter
      ? String.fromCharCode(codes[start] ?? 0)
      : block?.slice(start, policyEnd);
    if (policy === undefined) return 0;
    let details = "";
    if (code !== LINE_FEED) {
      if (block === undefined) return 0;
      const end = endOfUsualDetails(block, position);
      if (end < 0) return 0;
      details = block.slice(position, end);
    }
    this.number += 1;
    this.#listener.claim(policy, cents, details);
    return position + details.length + 1;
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

/** A byte for each character, which is quicker to read. Any beyond ASCII is a "?". */
function asciiCodes(text: string): Uint8Array {
  const bytes = new TextEncoder().encode(text);
  return bytes.length === text.length ? bytes : asciiCodes(text.replace(/[\u0080-\uffff]/g, "?"));
}

function endOfUsualPolicy(codes: Uint8Array, start: number): number {
  let end = start;
  let code = codes[end] ?? 0;
  while (isCapital(code) || isDigit(code) || (isJoiner(code) && end > start)) {
    code = codes[++end] ?? 0;
  }
  return code === SPACE && end > start && end - start <= LONGEST_POLICY ? end : -1;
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
