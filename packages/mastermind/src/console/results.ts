import {
  appendLines,
  type Line,
  plainText,
  sayAll,
  type Terminal,
  type TextFile,
} from "@reckoner/io";
import { isFailure } from "@reckoner/values";

/** Puts each report on the screen and in the results file. */
export interface Results {
  /** If the file cannot be written, warns, and keeps the lines to go in with the next report. */
  publish(report: readonly Line[]): Promise<void>;
  /** Rejects if the file cannot be written, as there will be no further chance. */
  publishLast(report: readonly Line[]): Promise<void>;
}

export function openResults(terminal: Terminal, file: TextFile): Results {
  let unsaved: readonly string[] = [];

  async function showAndSave(report: readonly Line[]): Promise<void> {
    sayAll(terminal, report);
    unsaved = [...unsaved, ...report.map(plainText)];
    await appendLines(file, unsaved);
    unsaved = [];
  }

  return {
    async publish(report) {
      try {
        await showAndSave(report);
      } catch (error) {
        if (!isFailure(error, "write-failed")) throw error;
        terminal.warn(`${error.message} This report is kept, to be saved with the next.`);
      }
    },
    publishLast: showAndSave,
  };
}
