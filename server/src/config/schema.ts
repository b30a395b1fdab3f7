import { CONFIG_SHAPE, type Shape } from "./shape.js";

type JsonSchema = Record<string, unknown>;

/** The JSON schema of truehint.json. The two `allow` keys tell VS Code to accept what the parser accepts. */
export function configSchema(): JsonSchema {
  return {
    $schema: "http://json-schema.org/draft-07/schema#",
    title: "truehint.json",
    allowComments: true,
    allowTrailingCommas: true,
    ...schemaOf(CONFIG_SHAPE),
  };
}

function schemaOf(shape: Shape): JsonSchema {
  const { description } = shape;
  switch (shape.kind) {
    case "text":
      return { description, type: "string", minLength: 1 };
    case "choice":
      return { description, enum: shape.values, markdownEnumDescriptions: shape.meanings };
    case "list":
      return { description, type: "array", items: schemaOf(shape.item) };
    case "map":
      return { description, type: "object", additionalProperties: schemaOf(shape.value) };
    case "record": {
      const fields = Object.entries(shape.fields).map(([key, field]) => [key, schemaOf(field)] as const);
      return { description, type: "object", additionalProperties: false, properties: Object.fromEntries(fields) };
    }
  }
}
