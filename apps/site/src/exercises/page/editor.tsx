import type { LanguageId } from "@reckoner/exercises/text";
import type { JSX } from "preact";
import { useEffect, useLayoutEffect, useRef, useState } from "preact/hooks";
import type { CodeEditor } from "./code-mirror.ts";

interface EditorProps {
  /** It is read once: give the editor a new key to change it. */
  readonly language: LanguageId;
  readonly code: string;
  /** Until the draft has been read, typing would write over it. */
  readonly ready: boolean;
  readonly fault: { readonly line?: number | undefined } | undefined;
  readonly describedBy: string;
  onChange(code: string): void;
}

const LABEL = "Your code";

/** A plain text area at first, and for good if CodeMirror cannot be loaded. */
export function Editor(props: EditorProps): JSX.Element {
  const { code, ready, fault, describedBy } = props;
  const [editor, setEditor] = useState<CodeEditor>();
  const host = useRef<HTMLDivElement>(null);
  const plain = useRef<HTMLTextAreaElement>(null);
  const latest = useRef(props);
  latest.current = props;

  useEffect(() => {
    if (!ready) return;
    const upgrade = async (): Promise<void> => {
      const { createEditor } = await import("./code-mirror.ts");
      if (host.current === null) return;
      const created = createEditor(host.current, {
        language: latest.current.language,
        code: latest.current.code,
        attributes: { "aria-label": LABEL, "aria-describedby": describedBy },
        onChange: (changed) => latest.current.onChange(changed),
      });
      if (plain.current?.matches(":focus")) created.focusAt(plain.current.selectionStart);
      setEditor(created);
    };
    upgrade().catch(() => undefined);
  }, [ready, describedBy]);

  useEffect(() => editor?.destroy, [editor]);
  // Not after painting: by then another key may have been pressed, and it would be undone.
  useLayoutEffect(() => editor?.setCode(code), [editor, code]);
  useEffect(() => editor?.markLine(fault?.line), [editor, fault]);

  return (
    <div class="editor">
      <div ref={host} />
      {editor === undefined && (
        <textarea
          ref={plain}
          aria-label={LABEL}
          aria-describedby={describedBy}
          rows={code.split("\n").length}
          readOnly={!ready}
          spellcheck={false}
          autocapitalize="off"
          value={code}
          onInput={(event) => props.onChange(event.currentTarget.value)}
        />
      )}
    </div>
  );
}
