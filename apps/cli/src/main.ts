#!/usr/bin/env node
import { endQuietlyOnClosedPipe } from "@reckoner/io-node/internal";
import { run } from "./run.ts";
import { reportError } from "./shell/errors.ts";

endQuietlyOnClosedPipe();
run(process.argv.slice(2)).catch(reportError);
