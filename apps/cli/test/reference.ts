import { readFileSync } from "node:fs";
import { commandsWithin, pathOf } from "../src/shell/route.ts";

/** The manual's page of all commands and flags, hidden ones too: they are promised like the rest. */
export function referencePage(program) {
  const introduction = readFileSync(new URL("reference-introduction.md", import.meta.url), "utf8");
  return [introduction, ...commandsWithin(program).map(section)].join("\n");
}

/** What a command's help adds below its flags: perhaps some notes, and then examples. */
export function afterHelp(command) {
  let text = "";
  command.emit("afterHelp", { command, write: (part) => (text += part) });
  const [notes, examples = ""] = text.split("\nExamples:\n");
  return { notes: notes.trim(), examples: examples.match(/\S.*/g) ?? [] };
}

function section(command) {
  const path = pathOf(command);
  const help = command.createHelp();
  const { notes, examples } = afterHelp(command);
  const rows = [
    ...command.registeredArguments.map((argument) =>
      row(argument.name(), help.argumentDescription(argument)),
    ),
    ...command.options.map((option) => row(option.flags, describe(option, help))),
  ];
  const parts = [
    `${path.length > 1 ? "###" : "##"} ${path.join(" ") || "reckoner"}`,
    `\`${help.commandUsage(command)}\``,
    plain(command.description().replace(/(?<![.?])$/, ".")),
    rows.length > 0 && ["| Takes | Meaning |", "| --- | --- |", ...rows].join("\n"),
    notes && fenced("text", notes),
    examples.length > 0 && fenced("sh", examples.join("\n")),
  ];
  return `${parts.filter(Boolean).join("\n\n")}\n`;
}

function describe(option, help) {
  const remarks = [option.mandatory && "(required)", option.hidden && "(not shown in the help)"];
  return [help.optionDescription(option), ...remarks].filter(Boolean).join(" ");
}

function row(term, meaning) {
  return `| ${[`\`${term}\``, plain(meaning)].map((cell) => cell.replaceAll("|", "\\|")).join(" | ")} |`;
}

/** Flags become code, which keeps their two hyphens, and nothing else is read as Markdown. */
function plain(text) {
  return text.replace(/[*_<[`\\]/g, "\\$&").replace(/(?<![\w-])--[a-z][\w-]*/g, "`$&`");
}

function fenced(language, text) {
  return `\`\`\`${language}\n${text}\n\`\`\``;
}
