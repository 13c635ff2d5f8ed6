import { type Line, layOutColumns, toned } from "@reckoner/io";
import { formatCount, formatDate } from "@reckoner/values";
import type { Profile } from "../profiles/format.ts";
import { wrapped } from "../working/text.ts";
import type { ClassReport } from "./class.ts";
import { outlineOf } from "./outline.ts";

/** A line of the list of profiles. */
export interface ProfileSummary {
  readonly name: string;
  readonly asked: number;
  readonly lastPractised: string | null;
}

export function describeReport(report: ClassReport): Line[] {
  return outlineOf(report).flatMap(({ heading, paragraphs = [], points = [], table }, index) => [
    ...(index > 0 ? [""] : []),
    toned("strong", heading),
    ...paragraphs.flatMap((paragraph) => wrapped(paragraph)),
    ...points.flatMap(({ text, details }) => [
      text,
      ...details.flatMap((detail) => wrapped(detail)).map((line) => `  ${line}`),
    ]),
    ...(table ? layOutColumns(table.columns, table.rows) : []),
  ]);
}

export function summariseProfile({ name, attempts }: Profile): ProfileSummary {
  return { name, asked: attempts.length, lastPractised: attempts.at(-1)?.date ?? null };
}

export function describeProfiles(profiles: readonly ProfileSummary[]): string[] {
  return layOutColumns(
    [{ heading: "Name" }, { heading: "Answers", align: "right" }, { heading: "Last practised" }],
    profiles.map(({ name, asked, lastPractised }) => [
      name,
      formatCount(asked),
      lastPractised ? formatDate(lastPractised) : "",
    ]),
  );
}
