import { once } from "node:events";
import { standardOutput } from "@reckoner/io-node/text";
import type { Problem } from "@reckoner/values";

/** A document with one list of any length, printed as its items come so that memory stays flat. */
export interface JsonList {
  add(item: unknown): void;
  /** Prints what has been added, no faster than it is read. */
  flush(): Promise<void>;
  finish(after?: object): Promise<void>;
}

/** How far the command's one document has got. */
let printed: "none" | "open list" | "whole" = "none";

export function printJson(document: unknown): void {
  printed = "whole";
  standardOutput().write(`${jsonText(document, 2)}\n`);
}

/** Starts a document with the keys of `before`, and then a list under `key`. */
export function jsonList(key: string, before: object = {}): JsonList {
  let waiting = `{${[...membersOf(before), `\n  "${key}": [`].join(",")}`;
  let separator = "";

  async function flush(): Promise<void> {
    printed = "open list";
    const isTaken = standardOutput().write(waiting);
    waiting = "";
    if (!isTaken) await once(standardOutput(), "drain");
  }

  return {
    add(item) {
      // Numbers share a line, and need no escaping.
      waiting += separator + (typeof item === "number" ? ` ${item}` : `\n    ${jsonText(item)}`);
      separator = ",";
    },
    flush,
    async finish(after = {}) {
      waiting += closing(after);
      await flush();
      printed = "whole";
    },
  };
}

/** A failure as the document, or as the end of one that it cut short. A whole result stands alone. */
export function printJsonError(error: Problem): void {
  if (printed === "none") printJson({ error });
  else if (printed === "open list") standardOutput().write(closing({ error }));
  printed = "whole";
}

/** JSON with seeds as strings, and with the controls that JSON allows escaped for a terminal. */
export function jsonText(value: unknown, indent?: number): string {
  const text = JSON.stringify(
    value,
    (_, part) => (typeof part === "bigint" ? `${part}` : part),
    indent,
  );
  return text.replace(
    /[\u007f-\u009f\u2028-\u202e\u2066-\u2069]/g,
    (control) => `\\u${control.charCodeAt(0).toString(16).padStart(4, "0")}`,
  );
}

function closing(after: object): string {
  return `${["\n  ]", ...membersOf(after)].join(",")}\n}\n`;
}

/** An object's keys and values, indented and without its braces. */
function membersOf(object: object): string[] {
  const text = jsonText(object, 2);
  return text === "{}" ? [] : [text.slice("{".length, -"\n}".length)];
}
