// A tool's JSON Schema. The model providers refuse a union at the top, and a model reads one object more easily than
// ten that are nearly alike. So each union of objects is shown as a single object with all their fields.
import { z } from "@hono/zod-openapi";

interface Schema {
  type?: string;
  description?: string;
  enum?: string[];
  anyOf?: Schema[];
  items?: Schema;
  properties?: Record<string, Schema>;
  required?: string[];
}

/** One schema that takes whatever any of the kinds takes. They have the same type. */
function merge(kinds: Schema[]): Schema {
  const all = kinds.flatMap((kind) =>
    kind.anyOf?.every(({ properties }) => properties) ? kind.anyOf : kind,
  );
  const merged: Schema = Object.assign({}, ...all.toReversed());
  if (merged.enum) merged.enum = [...new Set(all.flatMap((kind) => kind.enum ?? []))];
  if (merged.items) merged.items = merge(all.flatMap(({ items }) => items ?? []));
  if (!merged.properties) return merged;
  const fields = Map.groupBy(
    all.flatMap(({ properties = {} }) => Object.entries(properties)),
    ([name]) => name,
  );
  const properties = [...fields].map(([name, each]) => [name, merge(each.map(([, field]) => field))]);
  return {
    ...merged,
    properties: Object.fromEntries(properties),
    required: [...fields.keys()].filter((name) => all.every(({ required }) => required?.includes(name))),
  };
}

function toJson(schema: z.ZodType): Schema {
  return z.toJSONSchema(schema, {
    override({ jsonSchema }) {
      // Zod gives every whole number these bounds, which tell a model nothing.
      if (jsonSchema.minimum === Number.MIN_SAFE_INTEGER) delete jsonSchema.minimum;
      if (jsonSchema.maximum === Number.MAX_SAFE_INTEGER) delete jsonSchema.maximum;
    },
  }) as Schema;
}

/** One object with the fields of all these parts. */
export function inputSchemaOf(...parts: (z.ZodType | undefined)[]): Record<string, unknown> {
  const objects = parts.flatMap((part) => (part ? merge([toJson(part)]) : []));
  return {
    type: "object",
    properties: Object.assign({}, ...objects.map(({ properties }) => properties)),
    required: objects.flatMap(({ required = [] }) => required),
    additionalProperties: false,
  };
}
