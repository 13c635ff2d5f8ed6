export type { Problem, Result } from "@reckoner/values";
