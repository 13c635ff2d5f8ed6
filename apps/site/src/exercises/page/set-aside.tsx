import type { JSX } from "preact";

/** Code that Start again or a restored file replaced. It is kept until it is brought back. */
export function SetAside(props: {
  readonly codes: readonly string[];
  onBringBack(code: string): void;
}): JSX.Element | null {
  if (props.codes.length === 0) return null;
  return (
    <details class="set-aside">
      <summary>Your earlier code is kept here ({props.codes.length})</summary>
      {props.codes.map((code) => (
        <div class="stack" key={code}>
          <pre>{code}</pre>
          <p>
            <button type="button" class="button small" onClick={() => props.onBringBack(code)}>
              Bring this back
            </button>
          </p>
        </div>
      ))}
    </details>
  );
}
