import type { ComponentChildren, JSX } from "preact";

/** A message set apart. With nothing to say, it draws nothing. A bad one is announced at once. */
export function Notice(props: {
  readonly tone?: "good" | "bad" | "caution";
  readonly children?: ComponentChildren;
}): JSX.Element | null {
  if (!props.children) return null;
  return (
    <div class={`notice ${props.tone ?? ""}`} role={props.tone === "bad" ? "alert" : "status"}>
      {props.children}
    </div>
  );
}

/** What to tell a person about anything thrown. */
export function messageOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}
