import type { Problem } from "@reckoner/insurance";
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { ChoiceField } from "../kit/fields/choice-field.tsx";
import { Notice } from "../kit/notice.tsx";
import { Tabs } from "../kit/tabs.tsx";
import { useUrlState } from "../kit/url-state.ts";
import { type Address, DEFAULTS, filterOf, queryOf } from "./address.ts";
import type { Book } from "./books.ts";
import { ClaimSlip } from "./claim-slip.tsx";
import { ImportPanel } from "./import/import-panel.tsx";
import { ClaimList } from "./ledger/claim-list.tsx";
import { ExportPanel } from "./ledger/export-panel.tsx";
import { FilterBar } from "./ledger/filter-bar.tsx";
import { LedgerFile } from "./ledger/ledger-file.tsx";
import { ReportPanel } from "./ledger/report-panel.tsx";
import { OverviewSheet } from "./overview-sheet.tsx";
import { ProblemLines } from "./problem-lines.tsx";
import { useView } from "./use-view.ts";
import type { View } from "./view.ts";

const BOOKS = [
  { value: "own", label: "My claims" },
  { value: "sample", label: "Sample fleet" },
] as const;

const ABOUT: Record<Book, string> = {
  own: "Kept in this browser only. Download a copy now and then.",
  sample: "Made-up claims to try things on. Changes to them are not saved.",
};

const TABS = [
  { value: "claims", label: "Claims" },
  { value: "report", label: "Report" },
  { value: "import", label: "Import" },
  { value: "export", label: "Export" },
] as const;

/** `sample` is drawn when the site is built, so that the page opens on something to read. */
export function Insurance({ sample }: { readonly sample: View }): JSX.Element {
  const { fields, problem, update } = useUrlState(DEFAULTS);
  const [page, setPage] = useState(0);
  const chosen = BOOKS.find(({ value }) => value === fields.book)?.value;
  const query = queryOf(fields, page);
  const { view, storageProblem, loading, refresh } = useView(sample, chosen, query);
  const filter = filterOf(fields);
  const tab = TABS.find(({ value }) => value === fields.tab)?.value ?? "claims";

  const change = (changes: Partial<Address>): void => {
    setPage(0);
    update(changes);
  };
  const turnTo = (book: Book): void => change({ book, search: "", policy: "", from: "", to: "" });
  const shared = { view, selection: filter.selection };

  return (
    <div class="sections claims-page" aria-busy={loading}>
      <div class="stack">
        <div class="claims-books">
          <ChoiceField
            label="Ledger"
            choices={BOOKS}
            value={chosen ?? view.book}
            onChange={turnTo}
          />
          <p class="aside">{chosen && chosen !== view.book ? "Opening…" : ABOUT[view.book]}</p>
        </div>
        <Notice tone="caution">{problem}</Notice>
        <Notice tone="bad">{storageProblem}</Notice>
        <UnreadableLines problems={view.problems} />
        <div class="claims-desk">
          <OverviewSheet view={view} />
          <ClaimSlip view={view} onAdded={refresh} />
        </div>
      </div>

      <section aria-label="The ledger">
        <Tabs
          label="Parts of the ledger"
          tabs={TABS}
          value={tab}
          onChange={(value) => update({ tab: value })}
        >
          {tab === "import" ? (
            <ImportPanel onImported={() => turnTo("own")} />
          ) : (
            <div class="stack">
              <FilterBar view={view} fields={fields} errors={filter.errors} onChange={change} />
              {filter.isValid && tab === "claims" && (
                <ClaimList
                  {...shared}
                  key={view.book}
                  order={query.order}
                  onOrder={(order) => change({ order })}
                  onPage={setPage}
                  onChanged={refresh}
                />
              )}
              {filter.isValid && tab === "report" && (
                <ReportPanel {...shared} by={query.by} onBy={(by) => update({ by })} />
              )}
              {filter.isValid && tab === "export" && <ExportPanel {...shared} />}
            </div>
          )}
        </Tabs>
      </section>

      <LedgerFile
        canErase={view.book === "own" && view.overview.nextNumber > 1}
        onReplaced={() => turnTo("own")}
      />
    </div>
  );
}

function UnreadableLines({
  problems,
}: {
  readonly problems: readonly Problem[];
}): JSX.Element | null {
  if (problems.length === 0) return null;
  const lines = problems.length === 1 ? "A line of claims.txt is" : "Some lines of claims.txt are";
  return (
    <Notice tone="caution">
      <p>{lines} left out of the totals. Download the file, mend it and open it again.</p>
      <ProblemLines problems={problems} />
    </Notice>
  );
}
