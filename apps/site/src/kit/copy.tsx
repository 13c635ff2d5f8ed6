import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import { commandLine } from "./command-line.ts";

const CONFIRMATION_MILLISECONDS = 2000;

/** Where the clipboard cannot be reached, it shows the text to be copied by hand. */
export function CopyButton(props: {
  readonly label: string;
  readonly text: string | (() => string);
}): JSX.Element {
  const [copied, setCopied] = useState(false);
  useEffect(() => {
    const timer = setTimeout(() => setCopied(false), CONFIRMATION_MILLISECONDS);
    return () => clearTimeout(timer);
  }, [copied]);

  const copy = async (): Promise<void> => {
    const text = typeof props.text === "string" ? props.text : props.text();
    try {
      await navigator.clipboard.writeText(text);
      setCopied(true);
    } catch {
      prompt("This browser would not copy it. Copy it from here:", text);
    }
  };

  return (
    <button type="button" class="button small screen-only" aria-live="polite" onClick={copy}>
      {copied ? "Copied" : props.label}
    </button>
  );
}

/** The `reckoner` command that does what the page has just done. */
export function CopyCommand(props: {
  readonly words: readonly (string | false | undefined)[];
}): JSX.Element {
  const command = commandLine(props.words);
  return (
    <div class="command screen-only">
      <code>
        {/* A line would otherwise break after a flag's dashes. */}
        {command
          .split(/(--[\w-]+)/)
          .map((part, at) => (at % 2 ? <span key={at}>{part}</span> : part))}
      </code>
      <CopyButton label="Copy as command" text={command} />
    </div>
  );
}
