const MOST_ITEMS = 1000;

/** A value as JSON can hold it. */
export function plain(value: unknown, within: readonly unknown[] = []): unknown {
  if (value === null || ["string", "boolean"].includes(typeof value) || Number.isFinite(value))
    return value;
  if (typeof value !== "object") return { $: inspect(value) };
  if (within.includes(value)) return { $: "…" };
  const inner = (item: unknown): unknown => plain(item, [...within, value]);
  if (Array.isArray(value)) return Array.from(value.slice(0, MOST_ITEMS), inner);
  if (kindOf(value) !== "Object") return { $: `a ${kindOf(value)}` };
  return Object.fromEntries(Object.entries(value).map(([key, item]) => [key, inner(item)]));
}

/** A value much as Node's `console.log` shows it inside a list, but on one line. */
export function inspect(value: unknown, depth = 0): string {
  if (typeof value === "string") return `'${JSON.stringify(value).slice(1, -1)}'`;
  if (typeof value === "bigint") return `${value}n`;
  if (typeof value === "function") return "a function";
  if (typeof value !== "object" || value === null || /Error|Date|RegExp/.test(kindOf(value)))
    return String(value);
  if (depth > 3) return "…";

  const inner = (item: unknown): string => inspect(item, depth + 1);
  if (Array.isArray(value)) return listed("[", Array.from(value.slice(0, MOST_ITEMS), inner), "]");
  if (value instanceof Set) return listed("Set {", [...value].map(inner), "}");
  if (value instanceof Map) {
    return listed(
      "Map {",
      [...value].map(([key, item]) => `${inner(key)} => ${inner(item)}`),
      "}",
    );
  }
  return listed(
    "{",
    Object.entries(value).map(([key, item]) => `${key}: ${inner(item)}`),
    "}",
  );
}

/** The line that `console.log` prints for its arguments. */
export function logLine(values: readonly unknown[]): string {
  const text = (value: unknown): string => (typeof value === "string" ? value : inspect(value));
  const [first, ...rest] = values;
  if (typeof first !== "string") return values.map(text).join(" ");
  const opening = first.replace(/%[sdifo]/g, (mark) =>
    rest.length > 0 ? text(rest.shift()) : mark,
  );
  return [opening, ...rest.map(text)].join(" ");
}

function listed(opening: string, items: readonly string[], closing: string): string {
  return items.length === 0 ? opening + closing : `${opening} ${items.join(", ")} ${closing}`;
}

function kindOf(value: unknown): string {
  return Object.prototype.toString.call(value).slice("[object ".length, -1);
}
