export { parseSigningDate } from "./signing.ts";
