import type { Node as JsonNode } from "jsonc-parser";
import { nearest } from "../text/nearest.js";
import { code, listed } from "../text/prose.js";
import type { Shape } from "./shape.js";

export type Complain = (node: JsonNode, message: string) => void;

type ShapeOf<Kind> = Extract<Shape, { kind: Kind }>;

/** The part of a JSON value that has the shape. Every other part is left out, with a complaint. */
export function validPart(node: JsonNode, shape: Shape, path: string, complain: Complain): unknown {
  switch (shape.kind) {
    case "text":
      if (node.type === "string" && node.value !== "") return node.value;
      return complain(node, `${subject(path)} must be a string that is not empty.`);
    case "choice":
      return validChoice(node, shape, path, complain);
    case "list":
      if (node.type !== "array") return complain(node, `${subject(path)} must be an array.`);
      return (node.children ?? [])
        .map((item, index) => validPart(item, shape.item, `${path}[${index}]`, complain))
        .filter((item) => item !== undefined);
    case "record":
    case "map":
      if (node.type !== "object") return complain(node, `${subject(path)} must be an object.`);
      return validEntries(node, shape, path, complain);
  }
}

function validChoice(node: JsonNode, shape: ShapeOf<"choice">, path: string, complain: Complain): unknown {
  const options = listed(shape.values.map(code), "or");
  if (node.type !== "string") return complain(node, `${subject(path)} must be ${options}.`);
  const written = String(node.value);
  if (shape.values.includes(written)) return written;
  const guess = code(nearest(written, shape.values));
  return complain(node, `${code(written)} is not ${shape.noun}. Did you mean ${guess}? It can be ${options}.`);
}

function validEntries(node: JsonNode, shape: ShapeOf<"record" | "map">, path: string, complain: Complain): unknown {
  const entries = new Map<string, unknown>();
  for (const property of node.children ?? []) {
    const [keyNode, valueNode] = property.children ?? [];
    if (!keyNode || !valueNode) continue;
    const key = String(keyNode.value);
    const field = shape.kind === "map" ? shape.value : fieldOf(shape, keyNode, complain);
    if (!field) continue;
    if (entries.has(key)) complain(keyNode, `${code(key)} is set twice. Remove one of the two.`);
    const value = validPart(valueNode, field, path === "" ? key : `${path}.${key}`, complain);
    if (value !== undefined) entries.set(key, value);
  }
  return Object.fromEntries(entries);
}

function fieldOf(shape: ShapeOf<"record">, keyNode: JsonNode, complain: Complain): Shape | undefined {
  const key = String(keyNode.value);
  if (Object.hasOwn(shape.fields, key)) return shape.fields[key];
  complain(
    keyNode,
    `${code(key)} is not ${shape.noun}. Did you mean ${code(nearest(key, Object.keys(shape.fields)))}?`,
  );
  return undefined;
}

function subject(path: string): string {
  return path === "" ? "The configuration" : code(path);
}
