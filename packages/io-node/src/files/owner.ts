import { readFileSync, readlinkSync } from "node:fs";
import { hostname } from "node:os";
import { errorCode } from "@reckoner/values";

// Locks and drafts are named for the process that made them, so that another can tell when they
// have been abandoned: HOST+NAMESPACE@PID-STARTED-RANDOM. Only Linux tells the namespace, within
// which process ids mean something, and the start time, which shows up an id that has been reused.

const OWNER = /^(?<machine>(?<host>[^+@]*)\+\d*)@(?<pid>[1-9]\d*)-(?<started>\d*)-\w*$/;

/** A name that is new each time. It need not be hard to guess. */
export function newOwnerName(): string {
  const started = statusOf(process.pid)?.started ?? "";
  return `${thisMachine()}@${process.pid}-${started}-${Math.random().toString(36).slice(2, 10)}`;
}

/** True only when it is certain. An owner on another machine cannot be asked, so it lives. */
export function hasEnded(ownerName: string): boolean {
  const { machine, pid, started } = OWNER.exec(ownerName)?.groups ?? {};
  if (machine !== thisMachine()) return false;
  try {
    process.kill(Number(pid), 0);
  } catch (error) {
    if (errorCode(error) === "ESRCH") return true;
  }
  const status = statusOf(Number(pid));
  return status !== undefined && (status.isZombie || (!!started && status.started !== started));
}

export function describeOwner(ownerName: string): string {
  const { host, pid } = OWNER.exec(ownerName)?.groups ?? {};
  return pid === undefined ? `"${ownerName}"` : `process ${pid} on ${host}`;
}

function thisMachine(): string {
  const namespace = fromLinux(() => readlinkSync("/proc/self/ns/pid"))?.replace(/\D/g, "");
  return `${encodeURIComponent(hostname())}+${namespace ?? ""}`;
}

/** From fields 3, 20 and 22 of the file that proc_pid_stat(5) describes. */
function statusOf(pid: number): { isZombie: boolean; started: string } | undefined {
  // In a sandbox, /proc may list the processes outside it.
  if (fromLinux(() => readlinkSync("/proc/self")) !== String(process.pid)) return undefined;
  const text = fromLinux(() => readFileSync(`/proc/${pid}/stat`, "utf8"));
  const fields = text?.slice(text.lastIndexOf(")") + 2).split(" ") ?? [];
  const [state, threads, started] = [fields[0], fields[17], fields[19]];
  // A killed process answers to its id until its parent collects it, and may write until its last
  // thread has gone.
  return started ? { isZombie: state === "Z" && Number(threads) <= 1, started } : undefined;
}

function fromLinux(read: () => string): string | undefined {
  try {
    return read();
  } catch {
    return undefined;
  }
}
