import { accept, type Result, refuse } from "@reckoner/values";
import { type GenericSchema, safeParse } from "valibot";

/** A stored format's `parse`, for data that needs only to have the right shape. */
export function shapedLike<Value>(
  schema: GenericSchema<unknown, Value>,
  otherwise = "It is not as this page left it.",
): (data: unknown) => Result<Value> {
  return (data) => {
    const { success, output } = safeParse(schema, data);
    return success ? accept(output) : refuse("damaged", otherwise);
  };
}
