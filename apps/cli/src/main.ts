#!/usr/bin/env node
import { standardOutput } from "@reckoner/io-node/text";
import { asksForJson, run } from "./run.ts";
import { reportError } from "./shell/errors.ts";

const words = process.argv.slice(2);
standardOutput();
run(words).catch((error: unknown) => reportError(error, asksForJson(words)));
