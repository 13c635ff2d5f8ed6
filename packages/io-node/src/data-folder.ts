import { homedir } from "node:os";
import { join, resolve } from "node:path";

/** Where data that people do not open themselves is kept. The folder may not exist yet. */
export function dataFolder(
  environment: Readonly<Record<string, string | undefined>> = process.env,
  platform: string = process.platform,
): string {
  const { RECKONER_HOME, LOCALAPPDATA, XDG_DATA_HOME } = environment;
  if (RECKONER_HOME) return resolve(RECKONER_HOME);
  if (platform === "darwin") return join(homedir(), "Library", "Application Support", "reckoner");
  if (platform === "win32") {
    return join(LOCALAPPDATA || join(homedir(), "AppData", "Local"), "reckoner");
  }
  return join(XDG_DATA_HOME || join(homedir(), ".local", "share"), "reckoner");
}
