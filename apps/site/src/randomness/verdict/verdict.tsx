import type { Assessment, NumbersReport } from "@reckoner/randomness/batteries";
import { VERDICT_NAMES } from "@reckoner/randomness/text";
import type { ComponentChildren, JSX } from "preact";
import { Answer } from "../../kit/answer.tsx";
import { Notice } from "../../kit/notice.tsx";
import { FacesChart } from "./faces-chart.tsx";
import { StatisticsTable } from "./tests-table.tsx";

/** The verdict and its reason, and what it does not show. */
export function VerdictHeading(props: {
  readonly of: string;
  readonly report: Pick<Assessment, "verdict" | "reason" | "caveat">;
}): JSX.Element {
  const { verdict, reason, caveat } = props.report;
  return (
    <div class={`stack chance-verdict ${verdict}`}>
      <Answer label={props.of} value={VERDICT_NAMES[verdict]}>
        {reason}
      </Answer>
      <Notice tone="caution">{caveat}</Notice>
    </div>
  );
}

export function NumbersVerdict(props: {
  readonly of: string;
  readonly report: NumbersReport;
  /** What stands between the verdict and its working. */
  readonly children?: ComponentChildren;
}): JSX.Element {
  const { report } = props;
  return (
    <>
      <VerdictHeading of={props.of} report={report} />
      {props.children}
      {report.histogram.length > 0 && (
        <FacesChart histogram={report.histogram} count={report.count} />
      )}
      <StatisticsTable caption="The tests" report={report} />
    </>
  );
}
