/** `reckoner` with these arguments, quoted for a POSIX shell. `false` and `undefined` are left out. */
export function commandLine(words: readonly (string | false | undefined)[]): string {
  const given = words.filter((word) => typeof word === "string");
  return ["reckoner", ...given.map(quoteForShell)].join(" ");
}

/** The flags for a package's options: `topDate` is `--top-date`. A list repeats its flag. */
export function flagWords(options: object): string[] {
  return Object.entries(options).flatMap(([option, value = false]) => {
    const flag = `--${option.replace(/[A-Z]/g, (capital) => `-${capital.toLowerCase()}`)}`;
    if (typeof value === "boolean") return value ? [flag] : [];
    const texts = [value].flat().map((item) => String(item).trim());
    return texts.flatMap((text) => (text === "" ? [] : [flag, text]));
  });
}

function quoteForShell(word: string): string {
  return /^\w[\w%+,./:=@-]*$|^-[\w.-]*$/.test(word) ? word : `'${word.replaceAll("'", `'\\''`)}'`;
}
