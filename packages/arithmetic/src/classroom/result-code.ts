import { accept, plainTyping, quote, refuse, requireWholeNumber } from "@reckoner/values";
import { MISTAKES } from "../mistakes/diagnose.ts";
import { isPattern, NO_EVIDENCE, weigh } from "../mistakes/evidence.ts";
import type { MistakeId } from "../mistakes/mistake.ts";
import type { Tally } from "../practice/rating.ts";
import type { Checked } from "../problems.ts";
import { type Attempt, isRight } from "../questions/question.ts";

// A result code is the pupil's name and 60 bits in Crockford's base 32, such as Ann-Tan-4K3F-9QXA-B2MD:
// a version, the exercise's tag, the questions asked and right, a bit for each habit, and a
// checksum of all that and the name. It catches copying errors. It is no defence against a forger.

/** What one result code says. */
export interface PupilResult extends Tally {
  readonly name: string;
  readonly tag: number;
  readonly patterns: readonly { readonly id: MistakeId; readonly habit: string }[];
}

export const MOST_EXERCISE_QUESTIONS = 100;
export const TAG_BITS = 10;

const VERSION = 1;
const FIELD_BITS = { version: 3, tag: TAG_BITS, asked: 7, correct: 7, habits: 18, check: 15 };
const SYMBOLS = "0123456789ABCDEFGHJKMNPQRSTVWXYZ";
const CODE = /^(.+)-(\w{4})-(\w{4})-(\w{4})$/;

/** What a pupil hands in: their name, score and habits for the exercise with this `tag`. */
export function resultCode(name: string, tag: number, attempts: readonly Attempt[]): string {
  requireWholeNumber("tag", tag, { min: 0, max: 2 ** TAG_BITS - 1 });
  requireWholeNumber("The number of answers", attempts.length, { max: MOST_EXERCISE_QUESTIONS });
  const habits = attempts
    .reduce(weigh, NO_EVIDENCE)
    .map((evidence) => (isPattern(evidence) ? "1" : "0"));
  const label =
    name
      .normalize("NFC")
      .match(/[\p{L}\p{M}\p{N}]+/gu)
      ?.join("-") ?? "Pupil";
  const data =
    toBits(VERSION, FIELD_BITS.version) +
    toBits(tag, FIELD_BITS.tag) +
    toBits(attempts.length, FIELD_BITS.asked) +
    toBits(attempts.filter(isRight).length, FIELD_BITS.correct) +
    habits.join("").padEnd(FIELD_BITS.habits, "0");

  const symbols = (data + checkBits(label, data)).replace(/.{5}/g, (bits) =>
    SYMBOLS.charAt(Number.parseInt(bits, 2)),
  );
  return label + symbols.replace(/.{4}/g, "-$&");
}

/** Whether a word has the shape of a code, so that it can be picked out of a pasted message. */
export function looksLikeCode(word: string): boolean {
  return CODE.test(word);
}

/** Letter case does not matter, and O, I and L are read as the digits that they look like. */
export function parseResultCode(text: string): Checked<PupilResult> {
  const [, label = "", ...groups] = CODE.exec(plainTyping(text).normalize("NFC")) ?? [];
  const symbols = [...groups.join("").toUpperCase().replaceAll("O", "0").replace(/[IL]/g, "1")];
  const bits = symbols.map((symbol) => toBits(SYMBOLS.indexOf(symbol), 5)).join("");
  const data = bits.slice(0, -FIELD_BITS.check);

  let read = 0;
  const take = (width: number): string => {
    read += width;
    return bits.slice(read - width, read);
  };
  const takeNumber = (width: number): number => Number.parseInt(take(width), 2);
  const [version, tag] = [takeNumber(FIELD_BITS.version), takeNumber(FIELD_BITS.tag)];
  const [asked, correct] = [takeNumber(FIELD_BITS.asked), takeNumber(FIELD_BITS.correct)];
  const habits = take(FIELD_BITS.habits);

  if (
    !/^[01]{60}$/.test(bits) ||
    take(FIELD_BITS.check) !== checkBits(label, data) ||
    correct > asked
  ) {
    return refuse(
      "damaged-code",
      `${quote(text)} has a mistake in it. Ask for the code again, with the name as it was shown.`,
    );
  }
  if (version !== VERSION)
    return refuse(
      "newer-version",
      `${quote(text)} is from a newer version. Update Reckoner to read it.`,
    );
  const patterns = MISTAKES.filter((_, index) => habits[index] === "1").map(({ id, habit }) => ({
    id,
    habit,
  }));
  return accept({ name: label.replaceAll("-", " "), tag, asked, correct, patterns });
}

/** The top bits of the FNV-1a hash, stirred once more so that the last character reaches them all. */
export function checksum(text: string, bits: number): number {
  let hash = 0x811c9dc5;
  for (const byte of new TextEncoder().encode(text)) hash = Math.imul(hash ^ byte, 0x01000193);
  return Math.imul(hash ^ (hash >>> 15), 0x9e3779b1) >>> (32 - bits);
}

function checkBits(label: string, data: string): string {
  return toBits(checksum(`${label.toLowerCase()} ${data}`, FIELD_BITS.check), FIELD_BITS.check);
}

function toBits(value: number, width: number): string {
  return value.toString(2).padStart(width, "0");
}
