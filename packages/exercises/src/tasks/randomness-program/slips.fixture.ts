/** Each is the answer that it is made in, what is changed to what, and the reason to give. */
export const slips = {
  "the maximum is never drawn": [
    "1.ts",
    "high - low + 1",
    "high - low",
    /average of 2 to come up/s,
  ],
  "compared before rounding": [
    "1.ts",
    "average === middle ?",
    "total / count === (low + high) / 2 ?",
    /called the same as.*before they were rounded/s,
  ],
  "a count of 0 does not end it": ["1.py", "count > 0", "count >= 0", /ZeroDivisionError/s],
  "only 0 ends it": ["1.ts", "count <= 0", "count === 0", /one sentence for each count above 0/s],
  "the midpoint cut to a whole number": [
    "1.py",
    "(low + high) / 2",
    "(low + high) // 2",
    /midpoint of 3.5/s,
  ],
  "one draw too many": ["1.ts", "n < count", "n <= count", /an average of 5/s],
  "the average is not rounded": [
    "1.py",
    "round(get_random_average(low, high, count), precision)",
    "get_random_average(low, high, count)",
    /rounded to 0 places/s,
  ],
};
