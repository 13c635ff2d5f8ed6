export { default } from "@reckoner/config/vitest";
