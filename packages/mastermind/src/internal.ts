export { parseVariant } from "./rules/variant.ts";
