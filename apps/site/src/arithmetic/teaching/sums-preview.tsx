import type { Question } from "@reckoner/arithmetic";
import type { JSX } from "preact";
import { Columns } from "../working/columns.tsx";

export function SumsPreview(props: { readonly questions: readonly Question[] }): JSX.Element {
  return (
    <ol class="sums-preview">
      {props.questions.map((question, index) => (
        <li key={index}>
          <Columns question={question} blank />
        </li>
      ))}
    </ol>
  );
}
