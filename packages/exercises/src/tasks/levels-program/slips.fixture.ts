/** Each is the answer that it is made in, what is changed to what, and the reason to give. */
export const slips = {
  "never a multiplication by 9": [
    "1.py",
    "randint(2, 9)",
    "randrange(2, 9)",
    /multiplication by 9 to come up/s,
  ],
  "errors never reset": [
    "1.py",
    "    errors = 0\n    operators",
    "    errors = globals().get('errors', 0)\n    operators",
    /to end after level 1/s,
  ],
  "only the last answer counts": [
    "1.ts",
    "!== answer) errors++;",
    "!== answer) errors++; else errors = 0;",
    /level 1 question, as the last try had an error.*It ended/s,
  ],
  "the highest level is not played": [
    "1.py",
    "level <= highest",
    "level < highest",
    /a level 1 question, to begin with.*It ended/s,
  ],
  "a subtraction can come to 0": ["1.ts", "b < a", "b <= a", /second number less than the first/s],
  "the order is never shuffled": ["1.py", "    random.shuffle(operators)\n", "", /random order/s],
  "an error ends the try at once": [
    "1.py",
    "            errors += 1",
    "            errors += 1\n            break",
    /all three before the level is judged|to end after level 1|level 1 question, as a level has three/s,
  ],
  "back to level 1 after an error": [
    "1.ts",
    "if (errors === 0) level++;",
    "level = errors === 0 ? level + 1 : 1;",
    /level 2 question.*A level 1 question/s,
  ],
};
