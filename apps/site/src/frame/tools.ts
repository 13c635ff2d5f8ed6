/** The five tools, in the order that the site lists them. An id is also a route and an accent. */
export const TOOLS = [
  { id: "stamp-duty", name: "Stamp duty" },
  { id: "arithmetic", name: "Arithmetic" },
  { id: "randomness", name: "Randomness" },
  { id: "insurance", name: "Insurance" },
  { id: "mastermind", name: "MasterMind" },
] as const;

export type ToolId = (typeof TOOLS)[number]["id"];
