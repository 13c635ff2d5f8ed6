import fc from "fast-check";
import { expect, test } from "vitest";
import { start, step } from "../rules/match.ts";
import { HOUSE } from "../rules/variant.ts";
import { anyPlay } from "../rules/variants.fixture.ts";
import { challengeMatch, parseChallenge, writeChallenge } from "./challenge.ts";
import { replay } from "./saved-match.ts";

const alone = (variant, code) => start({ players: [{ name: "Ann" }], variant, code });

test("a challenge from the first release still opens", () => {
  expect(parseChallenge("fd5f199e475ec8e9").value).toEqual({
    variant: HOUSE,
    code: "YBRP",
    guesses: 4,
  });
});

test("a challenge carries any game's code, and how long it took once broken", () => {
  fc.assert(
    fc.property(anyPlay(), ({ variant, code }) => {
      const match = alone(variant, code);
      expect(parseChallenge(writeChallenge(match)).value).toEqual({ variant, code, guesses: 0 });
      const token = writeChallenge(step(match, { kind: "guess", guess: code }));
      const challenge = parseChallenge(token).value;
      expect(challenge.guesses).toBe(1);
      expect(replay(challengeMatch(token, challenge, "Ben"))).toMatchObject({
        variant,
        game: { code },
      });
    }),
  );
});

test("a token that is cut short, changed or made up is refused", () => {
  const edits = fc.tuple(anyPlay(), fc.nat(11), fc.string({ maxLength: 3 }), fc.boolean());
  fc.assert(
    fc.property(edits, ([{ variant, code }, at, junk, isCut]) => {
      const token = writeChallenge(alone(variant, code));
      const damaged = token.slice(0, at) + junk + (isCut ? "" : token.slice(at + 1));
      fc.pre(damaged.toLowerCase() !== token);
      expect(parseChallenge(damaged).problem.code).toBe("damaged-link");
    }),
    { numRuns: 300 },
  );
});
