import type { JSX } from "preact";
import { Notice } from "../kit/notice.tsx";
import { Tabs } from "../kit/tabs.tsx";
import { useToday } from "../kit/today.ts";
import { useUrlState } from "../kit/url-state.ts";
import { BatchPanel } from "./batch/batch-panel.tsx";
import { EXAMPLE } from "./form/entries.ts";
import { BudgetPanel } from "./panels/budget.tsx";
import { BuyPanel } from "./panels/buy.tsx";
import { LeasePanel } from "./panels/lease.tsx";
import { MortgagePanel } from "./panels/mortgage.tsx";
import { RatesPanel } from "./panels/rates.tsx";
import { SellPanel } from "./panels/sell.tsx";

const TABS = [
  { value: "buy", label: "Buy", Panel: BuyPanel },
  { value: "budget", label: "Budget", Panel: BudgetPanel },
  { value: "sell", label: "Sell", Panel: SellPanel },
  { value: "lease", label: "Lease", Panel: LeasePanel },
  { value: "mortgage", label: "Mortgage", Panel: MortgagePanel },
  { value: "batch", label: "A whole file", Panel: BatchPanel },
  { value: "rates", label: "Rates", Panel: RatesPanel },
] as const;

export function StampDuty(): JSX.Element {
  const { fields, update, problem } = useUrlState(EXAMPLE);
  const today = useToday();
  const { Panel } = TABS.find(({ value }) => value === fields.tab) ?? TABS[0];

  return (
    <div class="stack">
      <Notice tone="caution">{problem}</Notice>
      <Tabs label="Calculators" tabs={TABS} value={fields.tab} onChange={(tab) => update({ tab })}>
        <Panel entries={fields} update={update} today={today} />
      </Tabs>
    </div>
  );
}
