/** `reckoner` with these arguments, quoted for a POSIX shell. `false` and `undefined` are left out. */
export function commandLine(words: readonly (string | false | undefined)[]): string {
  const given = words.filter((word) => typeof word === "string");
  return ["reckoner", ...given.map(quoteForShell)].join(" ");
}

/** `--name value` for each value that is not blank. */
export function flagWords(flags: object): string[] {
  return Object.entries(flags).flatMap(([name, value = ""]) => {
    const text = String(value).trim();
    return text === "" ? [] : [`--${name}`, text];
  });
}

function quoteForShell(word: string): string {
  return /^\w[\w%+,./:=@-]*$|^-[\w.-]*$/.test(word) ? word : `'${word.replaceAll("'", `'\\''`)}'`;
}
