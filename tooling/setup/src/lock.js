import { mkdirSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { announce, hasCode, readIfPresent, SETUP_FOLDER } from "./checkout.js";

const LOCK = join(SETUP_FOLDER, "lock");
const RETRY_MILLISECONDS = 200;

/**
 * Lets one process at a time set up, as both ends of `npm start … | npm start …` want to.
 * @template Value
 * @param {() => Value} work
 */
export async function alone(work) {
  mkdirSync(SETUP_FOLDER, { recursive: true });
  for (let attempt = 0; !takeLock(); attempt++) {
    if (attempt === 1) announce(`Waiting for another set-up. If none is running, remove ${LOCK}.`);
    await sleep(RETRY_MILLISECONDS);
  }
  try {
    return work();
  } finally {
    rmSync(LOCK, { force: true });
  }
}

function takeLock() {
  const holder = readIfPresent(LOCK);
  if (holder && !isRunning(Number(holder))) rmSync(LOCK, { force: true });
  try {
    writeFileSync(LOCK, String(process.pid), { flag: "wx" });
    return true;
  } catch (error) {
    if (hasCode(error, "EEXIST")) return false;
    throw error;
  }
}

/** @param {number} processId */
function isRunning(processId) {
  try {
    // A container that was stopped during set-up gives its next run the same id.
    return processId !== process.pid && process.kill(processId, 0);
  } catch (error) {
    return hasCode(error, "EPERM");
  }
}
