import { askUntilValid, type Terminal, toned } from "@reckoner/io";
import {
  formatDate,
  formatDollars,
  type IsoDate,
  orThrow,
  parsePositiveMoney,
} from "@reckoner/values";
import { assessPurchase, type PurchaseAssessment } from "./buying/assess.ts";
import { type Profile, parseOwned, parseProfile } from "./buying/buyer.ts";
import { profileProblem } from "./buying/check.ts";
import { formatAmount, formatRateOn } from "./charge.ts";
import { requireCoveredDate } from "./signing.ts";

const ASK_STATUS =
  "Enter citizenship status (SC = citizen, PR = permanent resident, F = foreigner): ";
const ASK_OWNED = "Enter number of properties currently owned: ";
const ASK_PRICE = "Enter price of property: $";

/** The console program: asks three questions, then shows the duty on a home bought on `date`. */
export async function runStampDuty(
  terminal: Terminal,
  { date }: { readonly date: IsoDate },
): Promise<void> {
  requireCoveredDate(date);

  const profile = await askStatus(terminal, date);
  const owned = await askUntilValid(terminal, ASK_OWNED, parseOwned);
  const price = await askUntilValid(terminal, ASK_PRICE, parsePositiveMoney);

  const duty = orThrow(assessPurchase({ price, date, buyers: [{ profile, owned }] }));
  showDuty(terminal, duty);
}

async function askStatus(terminal: Terminal, date: IsoDate): Promise<Profile> {
  while (true) {
    const status = parseProfile(await terminal.ask(ASK_STATUS));
    if (!status.ok) {
      terminal.say(toned("bad", "Please enter SC, PR or F."));
      continue;
    }

    const problem = profileProblem(status.value, date);
    if (problem === undefined) {
      return status.value;
    }
    terminal.say(toned("bad", problem.message));
  }
}

function showDuty(terminal: Terminal, duty: PurchaseAssessment): void {
  terminal.say(`BSD: ${formatDollars(duty.bsd)}`);
  for (const band of duty.working.bsd) {
    terminal.say(`  ${formatRateOn(band)} = ${formatAmount(band)}`);
  }

  terminal.say(`ABSD: ${formatDollars(duty.absd)}`);
  for (const charge of duty.working.absd) {
    terminal.say(`  ${formatRateOn(charge)} (${charge.reason})`);
  }

  terminal.say(toned("strong", `Total stamp duty: ${formatDollars(duty.total)}`));
  terminal.say(`Rates in force on ${formatDate(duty.date)}.`);
  terminal.say("This is an estimate for one buyer, without reliefs; IRAS decides.");
  for (const note of duty.notes) {
    terminal.say(toned("quiet", note.message));
  }
}
