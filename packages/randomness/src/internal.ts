export { generatorFrom, randomSeed } from "./generator.ts";
export { parseSeed } from "./seed.ts";
