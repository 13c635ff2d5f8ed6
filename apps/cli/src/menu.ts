import { askUntilValid, orAtEndOfInput, type Terminal, toned } from "@reckoner/io";
import { runInTerminal } from "@reckoner/io-node";
import { accept, plainTyping, type Result, refuse } from "@reckoner/values";

const PROGRAMS = [
  { title: "Stamp duty on a home", words: ["stamp-duty"] },
  { title: "Arithmetic levels", words: ["arithmetic"] },
  { title: "Arithmetic knockout", words: ["arithmetic", "knockout"] },
  { title: "Randomness check", words: ["randomness"] },
  { title: "Insurance claims", words: ["insurance"] },
  { title: "MasterMind", words: ["mastermind"] },
] as const;

const TITLE_WIDTH = 23;
const WAYS_OUT = ["0", "q", "quit", "exit"];

/** The command line of the chosen program, or nothing to leave. */
type Choice = readonly string[] | undefined;

export async function chooseProgram(): Promise<Choice> {
  let choice: Choice;
  await runInTerminal(async (terminal) => {
    showMenu(terminal);
    const asked = askUntilValid(terminal, "Enter option: ", parseChoice);
    choice = await orAtEndOfInput(asked, undefined);
    if (choice) terminal.say("");
  });
  return choice;
}

function showMenu(terminal: Terminal): void {
  terminal.say([toned("strong", "Reckoner"), ": five small tools that show their working"]);
  terminal.say("");
  for (const [index, { title, words }] of PROGRAMS.entries()) {
    const shortcut = toned("quiet", `reckoner ${words.join(" ")}`);
    terminal.say([`${index + 1}. ${title.padEnd(TITLE_WIDTH)}`, shortcut]);
  }
  terminal.say("0. Exit");
  terminal.say("");
  terminal.say(toned("quiet", 'Each tool can do more. See "reckoner --help".'));
}

/** Takes a program's number, or the name that the menu shows for it. */
function parseChoice(text: string): Result<Choice> {
  const typed = plainTyping(text).toLowerCase();
  if (WAYS_OUT.includes(typed)) return accept(undefined);
  const program = PROGRAMS.find(({ title, words }, index) =>
    [`${index + 1}`, title.toLowerCase(), words.join(" "), words.at(-1)].includes(typed),
  );
  if (program) return accept(program.words);
  return refuse("no-such-option", `Please enter a number from 0 to ${PROGRAMS.length}.`);
}
