import { assessPurchase, type Buyer, type Charge } from "@reckoner/stamp-duty";
import { formatAmount, formatRateOn } from "@reckoner/stamp-duty/text";
import { formatDollars, parsePositiveMoney } from "@reckoner/values";
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { Answer, Working, type WorkingLine } from "../kit/answer.tsx";
import { ChoiceField } from "../kit/fields/choice-field.tsx";
import { errorOf, TextField } from "../kit/fields/text-field.tsx";
import { useToday } from "../kit/today.ts";

const BUYERS = [
  { value: "citizen", label: "Citizen" },
  { value: "pr", label: "PR" },
  { value: "foreigner", label: "Foreigner" },
] as const;

/** A taste of the stamp duty calculator: one buyer, a first home, today. */
export function QuickDuty(): JSX.Element {
  const [typed, setTyped] = useState("1,200,000");
  const [profile, setProfile] = useState<Buyer["profile"]>("pr");
  const date = useToday();

  const price = parsePositiveMoney(typed);
  const duty = price.ok
    ? assessPurchase({ price: price.value, date, buyers: [{ profile, owned: 0 }] })
    : price;

  return (
    <div class="quick-duty sheet stack" data-tool="stamp-duty">
      <div class="columns">
        <TextField
          label="Price of the home"
          prefix="$"
          inputMode="decimal"
          value={typed}
          onInput={setTyped}
          error={errorOf(duty)}
        />
        <ChoiceField label="Buyer" choices={BUYERS} value={profile} onChange={setProfile} />
      </div>
      {duty.ok && (
        <>
          <Answer
            label="Estimated duty on a first home in Singapore"
            value={formatDollars(duty.value.total)}
          />
          <Working
            lines={[
              ...duty.value.working.bsd.map((band) => lineFor(band, "")),
              ...duty.value.working.absd.map((charge) => lineFor(charge, "Additional duty, ")),
            ]}
          />
        </>
      )}
    </div>
  );
}

function lineFor(charge: Charge, name: string): WorkingLine {
  return { label: name + formatRateOn(charge), value: formatAmount(charge) };
}
