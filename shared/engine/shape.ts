import { excerpt } from "../api/quote.ts";
import type { JsonType, Reason } from "../api/reasons.ts";

/**
 * The form of a JSON value, as plain data, so that the engine can check it without a schema library and the
 * Worker can turn it into one. A set lists allowed strings, `[shape]` is a list, and `name?` is optional.
 */
export type Shape =
  "string" | "string|null" | "integer" | "boolean" | Set<string> | [Shape] | Either | Fields;
export interface Fields {
  [name: string]: Shape;
}

/** A value that has one of two shapes. */
export class Either {
  readonly shapes: [Fields, Fields];

  constructor(...shapes: [Fields, Fields]) {
    this.shapes = shapes;
  }
}

/** This is far above the limit of any list in a puzzle or a move. */
const MAX_ITEMS = 100;

export function isObject(value: unknown): value is Record<string, unknown> {
  return typeof value === "object" && value !== null && !Array.isArray(value);
}

/** Says where and why `value` lacks the shape, or nothing when it has it. */
export function misfit(shape: Shape, value: unknown, path: string): Reason | undefined {
  if (value === undefined) return { code: "missing", path };
  const unless = (fits: boolean, wanted: JsonType): Reason | undefined =>
    fits ? undefined : { code: "wrong-type", path, wanted };
  if (shape === "integer") return unless(Number.isSafeInteger(value), "integer");
  if (shape === "boolean") return unless(typeof value === "boolean", "boolean");
  if (typeof shape === "string") {
    return unless(typeof value === "string" || (value === null && shape === "string|null"), "string");
  }
  if (shape instanceof Set) {
    return shape.has(value as string) ? undefined : { code: "not-one-of", path, choices: [...shape] };
  }
  if (shape instanceof Either)
    return misfit(shape.shapes[1], value, path) && misfit(shape.shapes[0], value, path);
  if (Array.isArray(shape)) {
    if (!Array.isArray(value)) return unless(false, "list");
    if (value.length > MAX_ITEMS) return { code: "list-too-long", path, max: MAX_ITEMS };
    return value.map((item, index) => misfit(shape[0], item, `${path}[${index}]`)).find(Boolean);
  }
  if (!isObject(value)) return unless(false, "object");
  const unknown = Object.keys(value).find(
    (name) => name.endsWith("?") || !(Object.hasOwn(shape, name) || Object.hasOwn(shape, `${name}?`)),
  );
  if (unknown !== undefined) return { code: "unknown-field", path, field: excerpt(unknown) };
  return Object.entries(shape)
    .map(([key, field]) => {
      const name = key.replace("?", "");
      return name !== key && value[name] === undefined
        ? undefined
        : misfit(field, value[name], `${path}.${name}`);
    })
    .find(Boolean);
}
