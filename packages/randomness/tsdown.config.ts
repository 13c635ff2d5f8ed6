export { default } from "@reckoner/config/tsdown";
