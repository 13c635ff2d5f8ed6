import { errorCode, type Failure, failure, isFailure } from "@reckoner/values";

const ADVICE: Record<string, string> = {
  EACCES: "permission is denied. Check the permissions of the file and of its folder",
  EPERM: "permission is denied. Check the permissions, and close it in other programs",
  EBUSY: "another program has it open. Close it there and try again",
  EROFS: "the disk is read-only. Choose a place that can be written to",
  ENOSPC: "the disk is full. Free some space and try again",
  EDQUOT: "the disk quota is used up. Free some space and try again",
  EFBIG: "the file has reached the size limit. Raise the limit or use another file",
  EISDIR: "it is a folder. Give the name of a file",
  ENOTDIR: "part of the path is not a folder. Check the path",
  ENAMETOOLONG: "the name is too long. Choose a shorter one",
  ELOOP: "its symbolic links go round in a loop. Check the path",
};

/** Says which file could not be read or written, why, and what to do. */
export function fileFailure(action: "read" | "write", path: string, cause: unknown): Failure {
  if (isFailure(cause)) return cause;
  const code = errorCode(cause);
  const missing = `there is no such ${action === "read" ? "file" : "folder"}. Check the path`;
  const reason =
    (code === "ENOENT" ? missing : ADVICE[code ?? ""]) ??
    (cause instanceof Error ? cause.message : String(cause));
  return failure(
    { code: `${action}-failed`, message: `Cannot ${action} ${path || '""'}: ${reason}.` },
    cause,
  );
}

/** For a file that may rightly be absent: resolves to nothing if it is. */
export async function unlessMissing<Value>(attempt: Promise<Value>): Promise<Value | undefined> {
  try {
    return await attempt;
  } catch (error) {
    if (errorCode(error) === "ENOENT") return undefined;
    throw error;
  }
}
