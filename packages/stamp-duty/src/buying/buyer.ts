import { accept, parseWholeNumber, plainTyping, refuse } from "@reckoner/values";
import { parseChoice, type Spellings } from "../choices.ts";
import type { Checked } from "../problems.ts";

/**
 * Who a buyer is, for ABSD. `pr` is a permanent resident. `fta` pays as a citizen under a free
 * trade agreement: a national of the United States, or a national or permanent resident of
 * Iceland, Liechtenstein, Norway or Switzerland.
 */
export type Profile = "citizen" | "pr" | "fta" | "foreigner" | "entity" | "trustee" | "developer";

/** One of the people or bodies that buy. */
export interface Buyer {
  readonly profile: Profile;
  /**
   * Homes in Singapore before this purchase. Any share counts, and so does a signed purchase; one
   * whose buyer has already exercised the option does not. Needed for `citizen`, `pr` and `fta`.
   */
  readonly owned?: number | undefined;
}

export const PROFILES: readonly Profile[] = [
  "citizen",
  "pr",
  "fta",
  "foreigner",
  "entity",
  "trustee",
  "developer",
];
export const MAX_BUYERS = 20;
export const MAX_OWNED = 10_000;

export const PROFILE_NAMES: Readonly<Record<Profile, string>> = {
  citizen: "citizen",
  pr: "permanent resident",
  fta: "free-trade national",
  foreigner: "foreigner",
  entity: "entity",
  trustee: "trustee",
  developer: "developer",
};

const SPELLINGS: Spellings<Profile> = {
  citizen: /^(sc|c|singaporean|(singapore|singaporean|sg)?citizen)$/,
  pr: /^(singapore|sg|s)?(pr|permanentresident)$/,
  fta: /^(fta|freetrade)(national)?$/,
  foreigner: /^(f|fr|foreign(er|national)?)$/,
  entity: /^(entity|company|corporate|corporation)$/,
  trustee: /^trust(ee)?$/,
  developer: /^(housing)?developer$/,
};

/** Reads `SC`, `citizen`, `Singaporean`, `PR`, `permanent resident`, `F`, `company` and the like. */
export function parseProfile(text: string): Checked<Profile> {
  return parseChoice(text, "a kind of buyer", PROFILES, SPELLINGS);
}

export function parseOwned(text: string): Checked<number> {
  return parseWholeNumber(text, { min: 0, max: MAX_OWNED });
}

/** Reads `PROFILE` or `PROFILE:OWNED`, such as `foreigner` or `citizen:1`. */
export function parseBuyer(text: string): Checked<Buyer> {
  const [name = "", ...counts] = plainTyping(text).split(":");
  const profile = parseProfile(name);
  if (!profile.ok) return profile;
  if (counts.length === 0) return accept({ profile: profile.value });

  const owned = parseOwned(counts.join(":"));
  if (owned.ok) return accept({ profile: profile.value, owned: owned.value });
  const message = `After the colon comes the number of homes already owned, as in ${profile.value}:1. ${owned.problem.message}`;
  return refuse(owned.problem.code, message);
}

export function formatBuyer({ profile, owned }: Buyer): string {
  return owned === undefined ? profile : `${profile}:${owned}`;
}

/** S 214/2013 treats free-trade nationals as citizens, in the rates and in a couple's reliefs. */
export function paysAsCitizen({ profile }: Buyer): boolean {
  return profile === "citizen" || profile === "fta";
}

export function rateDependsOnHomes(buyer: Buyer): boolean {
  return paysAsCitizen(buyer) || buyer.profile === "pr";
}

export function isPerson(buyer: Buyer): boolean {
  return rateDependsOnHomes(buyer) || buyer.profile === "foreigner";
}

export function withOneHomeFewer(buyer: Buyer): Buyer {
  return buyer.owned ? { ...buyer, owned: buyer.owned - 1 } : buyer;
}
