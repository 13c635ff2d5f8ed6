// Reads a timestamp four bytes at a time. Each four are XORed with what they would be if every
// digit were 0, which leaves the value of each digit, and 0 for each mark that is the right one.

export const TIMESTAMP_LENGTH = "2026-03-02 16:05:11 ".length;

const YEAR = fourBytes("0000");
const MONTH = fourBytes("-00-");
const DATE = fourBytes("-00 ");
const HOURS = fourBytes(" 00:");
const MINUTES = fourBytes(":00:");
const SECONDS = fourBytes(":00 ");

/** Past the range of any part of a timestamp. */
const NOT_DIGITS = 10_000;

/** `YYYYMMDD`, of the timestamp that starts here. Anything else gives -1. */
export function dayAt(view: DataView, start: number): number {
  const digits = view.getInt32(start) ^ YEAR;
  const year = 100 * middlePair((digits >>> 16) << 8) + middlePair((digits & 0xffff) << 8);
  const month = middlePair(view.getInt32(start + 4) ^ MONTH);
  const date = middlePair(view.getInt32(start + 7) ^ DATE);
  const isDay =
    year >= 1000 && year <= 9999 && month >= 1 && month <= 12 && date >= 1 && date <= 31;
  return isDay ? year * 10_000 + month * 100 + date : -1;
}

/** `hhmmss`, of the timestamp that starts here. Anything else gives -1. */
export function timeAt(view: DataView, start: number): number {
  const hours = middlePair(view.getInt32(start + 10) ^ HOURS);
  const minutes = middlePair(view.getInt32(start + 13) ^ MINUTES);
  const seconds = middlePair(view.getInt32(start + 16) ^ SECONDS);
  return hours < 24 && minutes < 60 && seconds < 60 ? hours * 10_000 + minutes * 100 + seconds : -1;
}

/** The number in the two middle bytes, if both are digits and the outer two are 0. */
function middlePair(four: number): number {
  const tens = (four >> 16) & 0xff;
  const ones = (four >> 8) & 0xff;
  return (four & 0xff0000ff) === 0 && tens < 10 && ones < 10 ? 10 * tens + ones : NOT_DIGITS;
}

export function fourBytes(text: string): number {
  return new DataView(new TextEncoder().encode(text).buffer).getInt32(0);
}
