/** Each is the answer that it is made in, what is changed to what, and the reason to give. */
export const slips = {
  "equal claims count once": [
    "1.py",
    "sum(amounts)",
    "sum(set(amounts))",
    /C and its total, 645.00/s,
  ],
  "the file is written afresh": [
    "1.ts",
    "{ appendFileSync }",
    "{ writeFileSync as appendFileSync }",
    /a line for each good claim/s,
  ],
  "the file is emptied at the start": ["2.py", '"a+"', '"w"', /still to hold its earlier line/s],
  "0 is accepted": [
    "1.py",
    "amount <= 0",
    "amount < 0",
    /"Invalid claim amount".*"Successful policy claim"/s,
  ],
  "a claim replaces the others": [
    "1.py",
    "insurance[policy].append(amount)",
    "insurance[policy] = [amount]",
    /B and its total, 9652.25/s,
  ],
  "no line ends in the file": ["1.py", "{amount}\\n", "{amount}", /End each line/s],
  "a policy looked for in a string": [
    "1.py",
    "not in insurance",
    'not in "ABC"',
    /"Invalid policy type"/s,
  ],
  "whole dollars only": ["1.py", "float(input", "int(input", /`int\(\)` was given '0.5'/s],
};
