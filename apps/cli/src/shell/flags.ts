import { InvalidArgumentError, Option } from "@commander-js/extra-typings";
import { parseSeed } from "@reckoner/randomness";
import { type Bounds, parseWholeNumber, type Result } from "@reckoner/values";

/** Lets one of our parsers check a flag or an argument. A refusal is bad usage, with its reason. */
export function parsedBy<Value>(parse: (text: string) => Result<Value>): (text: string) => Value {
  return (text) => {
    const result = parse(text);
    if (result.ok) return result.value;
    throw new InvalidArgumentError(result.problem.message);
  };
}

/** As `parsedBy`, for a flag that may be given several times. */
export function eachParsedBy<Value>(
  parse: (text: string) => Result<Value>,
): (text: string, earlier: Value[] | undefined) => Value[] {
  return (text, earlier = []) => [...earlier, parsedBy(parse)(text)];
}

export function wholeNumber(bounds?: Bounds): (text: string) => number {
  return parsedBy((text) => parseWholeNumber(text, bounds));
}

export function seedFlag(): Option<"--seed <n>", undefined, undefined, bigint> {
  return new Option("--seed <n>", "repeat the same random choices").argParser(parsedBy(parseSeed));
}

export function jsonFlag(): Option<"--json"> {
  return new Option("--json", "print one JSON document");
}

/** The end of a command's help: `addHelpText("after", examples("stamp-duty buy …"))`. */
export function examples(...commandLines: readonly string[]): string {
  return ["", "Examples:", ...commandLines.map((line) => `  reckoner ${line}`)].join("\n");
}
