import type { Terminal } from "@reckoner/io";
import { serve } from "../kit/jobs/serve.ts";
import type { FlagTexts } from "./flags.ts";
import { workerTerminal } from "./worker-terminal.ts";

interface Program {
  run(terminal: Terminal, flags: FlagTexts): Promise<unknown>;
}

export const jobs = serve({
  async play(job: { program: string; flags: FlagTexts; port: MessagePort }): Promise<void> {
    const terminal = workerTerminal(job.port);
    try {
      const program: Program = await import(`./programs/${job.program}.ts`);
      await program.run(terminal, job.flags);
    } finally {
      terminal.close();
    }
  },
});
