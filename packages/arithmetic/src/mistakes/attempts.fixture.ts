import { parseQuestion } from "../questions/parse-question.ts";

/** From texts such as `"47 + 38 = 75"`. */
export function attempts(...texts) {
  return texts.map((text) => {
    const [sum, given] = text.split("=");
    return { ...parseQuestion(sum).value, given: Number(given) };
  });
}
