import { closeBrackets, closeBracketsKeymap } from "@codemirror/autocomplete";
import { defaultKeymap, history, historyKeymap, indentWithTab } from "@codemirror/commands";
import { typescriptLanguage } from "@codemirror/lang-javascript";
import { pythonLanguage } from "@codemirror/lang-python";
import {
  bracketMatching,
  HighlightStyle,
  indentOnInput,
  indentUnit,
  syntaxHighlighting,
} from "@codemirror/language";
import { StateEffect, StateField } from "@codemirror/state";
import { Decoration, type DecorationSet, EditorView, keymap, lineNumbers } from "@codemirror/view";
import { tags } from "@lezer/highlight";
import type { LanguageId } from "@reckoner/exercises/text";

export interface CodeEditor {
  /** Changes the text, as an edit that can be undone. It is not reported to `onChange`. */
  setCode(code: string): void;
  /** Marks a line as the one at fault, until the next edit. */
  markLine(line: number | undefined): void;
  focusAt(position: number): void;
  destroy(): void;
}

interface EditorSettings {
  readonly language: LanguageId;
  readonly code: string;
  readonly attributes: Readonly<Record<string, string>>;
  onChange(code: string): void;
}

/** Python's lines are not wrapped, since a wrapped line would seem to be indented otherwise. */
const GRAMMARS = {
  python: [pythonLanguage, indentUnit.of("    ")],
  typescript: [typescriptLanguage, EditorView.lineWrapping],
};

/** The colours of every other listing on the site. */
const COLOURS = HighlightStyle.define([
  { tag: [tags.keyword, tags.operator], color: "var(--astro-code-token-keyword)" },
  {
    tag: [tags.number, tags.bool, tags.null, tags.typeName],
    color: "var(--astro-code-token-constant)",
  },
  { tag: tags.string, color: "var(--astro-code-token-string)" },
  { tag: tags.comment, color: "var(--astro-code-token-comment)" },
  {
    tag: [tags.variableName, tags.definition(tags.variableName), tags.propertyName].map(
      tags.function,
    ),
    color: "var(--astro-code-token-function)",
  },
]);

const faultAt = StateEffect.define<number | undefined>();
const faultyLine = StateField.define<DecorationSet>({
  create: () => Decoration.none,
  update(marked, { effects, docChanged, newDoc }): DecorationSet {
    const effect = effects.find((candidate) => candidate.is(faultAt));
    if (effect === undefined) return docChanged ? Decoration.none : marked;
    if (effect.value === undefined) return Decoration.none;
    const { from } = newDoc.line(Math.min(effect.value, newDoc.lines));
    return Decoration.set(Decoration.line({ class: "at-fault" }).range(from));
  },
  provide: (field) => EditorView.decorations.from(field),
});

/** Tab indents. After Escape it moves on, so that the editor never traps the keyboard. */
export function createEditor(parent: HTMLElement, settings: EditorSettings): CodeEditor {
  let { code } = settings;
  const view = new EditorView({
    parent,
    doc: code,
    extensions: [
      GRAMMARS[settings.language],
      syntaxHighlighting(COLOURS),
      lineNumbers(),
      history(),
      indentOnInput(),
      bracketMatching(),
      closeBrackets(),
      faultyLine,
      keymap.of([
        ...closeBracketsKeymap,
        // The page has this one, for Check.
        ...defaultKeymap.filter(({ key }) => key !== "Mod-Enter"),
        ...historyKeymap,
        indentWithTab,
      ]),
      EditorView.contentAttributes.of(settings.attributes),
      EditorView.updateListener.of(({ docChanged, state }) => {
        if (!docChanged || state.doc.toString() === code) return;
        code = state.doc.toString();
        settings.onChange(code);
      }),
    ],
  });

  return {
    setCode(newCode): void {
      if (newCode === code) return;
      code = newCode;
      view.dispatch({ changes: { from: 0, to: view.state.doc.length, insert: code } });
    },
    markLine: (line) => view.dispatch({ effects: faultAt.of(line) }),
    focusAt(anchor): void {
      view.dispatch({ selection: { anchor } });
      view.focus();
    },
    destroy: () => view.destroy(),
  };
}
