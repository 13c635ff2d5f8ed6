import type { Terminal } from "@reckoner/io";
import { isFailure } from "@reckoner/values";
import type { FlagTexts } from "./flags.ts";
import type { Report, Request } from "./messages.ts";
import { workerTerminal } from "./worker-terminal.ts";

const report = (message: Report): void => postMessage(message);
const terminal = workerTerminal(report);

addEventListener("message", ({ data: request }: MessageEvent<Request>) => {
  if (request.kind === "answer") terminal.answer(request.text);
  else play(request.program, request.flags);
});

async function play(id: string, flags: FlagTexts): Promise<void> {
  try {
    const program: { run(terminal: Terminal, flags: FlagTexts): Promise<unknown> } = await import(
      `./programs/${id}.ts`
    );
    await program.run(terminal, flags);
    report({ kind: "end" });
  } catch (error) {
    const message = error instanceof Error ? error.message : String(error);
    report({
      kind: "end",
      problem: { message, field: isFailure(error) ? error.field : undefined },
    });
  }
}
