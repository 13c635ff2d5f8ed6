import type { Grouping } from "@reckoner/arithmetic";
import type { JSX } from "preact";

/** Who could be taught one thing together. */
export function Groups({ grouping }: { readonly grouping: Grouping }): JSX.Element {
  const { groups, noPattern } = grouping;
  const all = [...groups, { habit: "No pattern", pupils: noPattern }];
  return (
    <>
      <h3>Grouped by mistake</h3>
      <dl class="groups columns">
        {all
          .filter(({ pupils }) => pupils.length > 0)
          .map(({ habit, pupils }) => (
            <div key={habit}>
              <dt>{habit}</dt>
              <dd>{pupils.join(", ")}</dd>
            </div>
          ))}
      </dl>
    </>
  );
}
