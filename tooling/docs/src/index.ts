export { runModule } from "./module-example.ts";
export { readPage } from "./page.ts";
