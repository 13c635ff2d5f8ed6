export { pick, shuffle } from "./choose.ts";
export {
  createGenerator,
  type GeneratorState,
  type RandomGenerator,
  type RandomSource,
  resumeGenerator,
} from "./generator.ts";
export type { Seed } from "./seed.ts";
