#!/usr/bin/env node
import { endQuietlyOnClosedPipe } from "@reckoner/io-node/internal";
import { createProgram } from "./program.ts";
import { reportError } from "./shell/errors.ts";

endQuietlyOnClosedPipe();
createProgram().parseAsync().catch(reportError);
