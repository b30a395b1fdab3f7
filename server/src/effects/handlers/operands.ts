// Presents evaluated values to the tables of known libraries.
import { argumentAt } from "../../evaluate/arguments.js";
import { originsOf } from "../../evaluate/origins.js";
import { optionsOf, union, usableOptions } from "../../evaluate/unions.js";
import { isNullish, stepsOf, UNDEFINED, type Arguments, type UnknownValue, type Value } from "../../evaluate/values.js";
import type { Node } from "../../ir/nodes.js";
import { lastNameOf } from "../../ir/traverse.js";
import type { Call, Operand } from "./call.js";
import { keptBy, sketchesOf } from "./sketches.js";
import { isAwaited } from "./syntax.js";

const MAX_ORIGIN_TEXT = 200;

/** The value inside `JSON.stringify(value)` and the like. */
function undressed(value: Value): readonly Value[] {
  return usableOptions(value).flatMap((option) => {
    const kept = option.kind === "unknown" ? keptBy(option) : undefined;
    return kept ? usableOptions(kept) : [option];
  });
}

function propertyOf(value: Value, keys: readonly string[]): Value | undefined {
  const found = undressed(value).flatMap((option) => {
    const key = option.kind === "object" ? keys.find((one) => option.properties.has(one)) : undefined;
    return option.kind === "object" && key ? (option.properties.get(key)?.value.get() ?? []) : [];
  });
  return found.length > 0 ? union(found) : undefined;
}

/** The name that an expression has, and the one that it is given. */
function namesAt(node: Node): (string | undefined)[] {
  const { parent } = node;
  const isKept = parent?.kind === "assign" && parent.value === node;
  return [node.kind === "call" ? undefined : lastNameOf(node), isKept ? lastNameOf(parent.target) : undefined];
}

function originOf(value: Value): string {
  const names = [...originsOf(value)].flatMap((origin) => [
    ...stepsOf(origin).flatMap(({ node }) => namesAt(node)),
    origin.kind === "unknown" ? (origin.api ?? origin.key) : undefined,
    origin.kind === "text" ? origin.text.slice(0, MAX_ORIGIN_TEXT) : undefined,
  ]);
  return [...new Set(names)].join(" ");
}

function itemsOf(value: Value): Operand[] {
  if (isNullish(value)) return [];
  const list = optionsOf(value).find((option) => option.kind === "list");
  if (!list) return value.kind === "object" ? [] : [operandOf(value)];
  return [...list.items, ...(list.rest ? [list.rest] : [])].map((item) => operandOf(item.get()));
}

export function operandOf(given: Value | undefined): Operand {
  const value = given ?? UNDEFINED;
  return {
    isGiven: () => !optionsOf(value).every(isNullish),
    sketches: () => sketchesOf(value),
    items: () => itemsOf(value),
    field: (...keys) => operandOf(propertyOf(value, keys)),
    origin: () => originOf(value),
  };
}

function optionIn(args: Arguments, keys: readonly string[]): Value | undefined {
  const named = argumentAt(args, Infinity, ...keys);
  if (named) return named;
  for (const argument of args.positional.toReversed()) {
    const found = propertyOf(argument.get(), keys);
    if (found) return found;
  }
  return undefined;
}

function makerOf(callee: UnknownValue): Call | undefined {
  for (let link = callee.base; link?.kind === "unknown"; link = link.base) {
    const { args, base, node } = link;
    if (args && node?.kind === "call" && base?.kind === "unknown")
      return callOf(base, args, namesIn(apiOf(base) ?? base.key ?? ""));
  }
  return undefined;
}

/** The qualified name, also through items and indexes: `client[name].drop` still belongs to the client's library. */
export function apiOf(value: Value): string | undefined {
  if (value.kind !== "unknown") return undefined;
  const owner = value.api ?? (value.base && apiOf(value.base));
  if (value.api !== undefined || owner === undefined) return owner;
  if (value.key !== undefined) return `${owner}.${value.key}`;
  return value.args && value.node?.kind === "call" ? `${owner}()` : `${owner}.[]`;
}

/** The names in a qualified name. The last keeps its brackets, where it is a call's result that is called. */
export function namesIn(api: string): string[] {
  return api.replace(/\(\)(?!$)/g, "").split(/[./]/);
}

export function callOf(callee: UnknownValue, args: Arguments, path: readonly string[]): Call {
  return {
    path,
    method: path.at(-1) ?? "",
    isAwaited: args.call !== undefined && isAwaited(args.call),
    argument: (position, ...keywords) => operandOf(argumentAt(args, position, ...keywords)),
    option: (...keys) => operandOf(optionIn(args, keys)),
    operands: () => [
      ...args.positional.map((argument) => operandOf(argument.get())),
      ...(args.unknownSpread && args.keywords.size === 0 ? [operandOf(args.unknownSpread)] : []),
    ],
    receiver: () => operandOf(callee.base),
    maker: () => makerOf(callee),
  };
}
