// Words the first fault of a refused value. Zod would list them all, and a body can hold over a hundred thousand.
import { z } from "@hono/zod-openapi";
import { quote } from "../../shared/api/quote.ts";
import { isObject } from "../../shared/engine/shape.ts";

type Schema = z.core.$ZodType;

const WANTED: Record<string, string> = {
  string: "text",
  int: "a whole number",
  number: "a whole number",
  array: "a list",
  object: "an object",
};

/** A sentence that names the field and the cause, or nothing when the value fits. */
export function findFault(schema: Schema, value: unknown, path = ""): string | undefined {
  if (schema instanceof z.ZodOptional)
    return value === undefined ? undefined : findFault(schema.unwrap(), value, path);
  if (value === undefined) return `${path} is missing`;
  if (schema instanceof z.ZodUnion) return faultInUnion(schema, value, path);
  if (schema instanceof z.ZodObject && isObject(value)) return faultInObject(schema, value, path);
  if (schema instanceof z.ZodArray && Array.isArray(value)) {
    const index = value.findIndex((item) => !z.validate(schema.element, item));
    return index < 0 ? undefined : findFault(schema.element, value[index], `${path}[${index}]`);
  }
  const [issue] = z.safeParse(schema, value).error?.issues ?? [];
  return issue && describeIssue(issue, path);
}

export function describeIssue(issue: z.core.$ZodIssue, path = issue.path.join(".")): string {
  return `${path || "The body"} ${cause(issue)}`;
}

function cause(issue: z.core.$ZodIssue): string {
  switch (issue.code) {
    case "invalid_type":
      return `must be ${WANTED[issue.expected] ?? issue.expected}`;
    case "invalid_value":
      return `must be one of ${issue.values.join(", ")}`;
    case "too_small":
      return `must be at least ${issue.minimum}`;
    case "too_big":
      return `must be at most ${issue.maximum}`;
    default:
      return issue.message;
  }
}

function within(path: string, field: string): string {
  return path ? `${path}.${field}` : field;
}

function faultInObject(
  { shape }: z.ZodObject,
  value: Record<string, unknown>,
  path: string,
): string | undefined {
  const unknown = Object.keys(value).find((field) => !Object.hasOwn(shape, field));
  if (unknown !== undefined) return `${path || "The body"} has an unknown field ${quote(unknown)}`;
  return Object.entries(shape)
    .map(([field, schema]) => findFault(schema, value[field], within(path, field)))
    .find(Boolean);
}

/** The fault in the kind of object that the sender most likely meant. */
function faultInUnion({ options }: z.ZodUnion, value: unknown, path: string): string | undefined {
  let kinds = options.filter((option) => option instanceof z.ZodObject);
  if (!isObject(value)) return `${path || "The body"} must be an object`;
  // A choice that every kind must make, such as `game`, tells them apart.
  const tag = Object.keys(kinds[0]?.shape ?? {}).find((field) =>
    kinds.every(({ shape }) => shape[field] instanceof z.ZodEnum),
  );
  if (tag) {
    const choices = new Set(kinds.flatMap(({ shape }) => shape[tag].options));
    if (!choices.has(value[tag])) return `${within(path, tag)} must be one of ${[...choices].join(", ")}`;
    kinds = kinds.filter(({ shape }) => z.validate(shape[tag], value[tag]));
  }
  const closest = kinds.reduce((best, next) => (likeness(next, value) > likeness(best, value) ? next : best));
  return faultInObject(closest, value, path);
}

/** A field that the value has counts for far more than one that it lacks. */
function likeness({ shape }: z.ZodObject, value: Record<string, unknown>): number {
  const weigh = ([field, schema]: [string, Schema]): number =>
    Object.hasOwn(value, field) ? 10 : schema instanceof z.ZodOptional ? 0 : -1;
  return Object.entries(shape).reduce((sum, entry) => sum + weigh(entry), 0);
}
