// Finds the `tools/call` handler of a server that lists its tools itself.
import { argumentsOf } from "../../evaluate/arguments.js";
import { frameAround, type Frame } from "../../evaluate/frames.js";
import { Lazy, positional } from "../../evaluate/lazy.js";
import { modulesMatching } from "../../evaluate/references.js";
import { objectValue, UNKNOWN, type Arguments, type Value } from "../../evaluate/values.js";
import { indexOf } from "../../ir/module-index.js";
import type { CallNode } from "../../ir/nodes.js";
import { lastNameOf, scopeOf } from "../../ir/traverse.js";
import type { Definition } from "../definition.js";
import { namesMethod } from "../sdks/low-level.js";

const HANDLES_CALLS = /\bCallToolRequestSchema\b|\.call_tool\(|\bon_call_tool\b|["'`]tools\/call["'`]/;

export interface Dispatcher {
  readonly callee: Value;
  /** The arguments with which it is called for a tool. */
  argumentsFor(name: Value, input: Value): Arguments;
}

function record(fields: Readonly<Record<string, Value>>): Value {
  const properties = Object.entries(fields).map(([key, value]) => [key, { value: Lazy.of(value) }] as const);
  return { ...objectValue(new Map(properties)), others: [UNKNOWN] };
}

function dispatcherIn(call: CallNode, frameOf: () => Frame): Dispatcher | undefined {
  const method = lastNameOf(call.callee);
  if (method !== "setRequestHandler" && method !== "call_tool" && method !== "Server") return undefined;
  const args = argumentsOf(call, frameOf());
  const [first, second] = args.positional;
  const params = (name: Value, input: Value): Value => record({ name, arguments: input });
  if (first && second && namesMethod(first.get(), "tools/call", "CallToolRequestSchema")) {
    return {
      callee: second.get(),
      argumentsFor: (...given) => positional(record({ params: params(...given) }), UNKNOWN),
    };
  }
  if (method === "call_tool" && call.callee.kind === "call" && first)
    return { callee: first.get(), argumentsFor: positional };
  const callee = args.keywords.get("on_call_tool")?.value.get();
  return callee && { callee, argumentsFor: (...given) => positional(UNKNOWN, params(...given)) };
}

/** The nearest one: in the list handler's own function, else in its file, else in the project. */
export function dispatcherFor({ site, frame }: Definition): Dispatcher | undefined {
  const { evaluation, module } = frame;
  const find = (calls: readonly CallNode[]): Dispatcher | undefined => {
    for (const call of calls) {
      const found = dispatcherIn(call, () => frame.find(scopeOf(call)) ?? frameAround(call, evaluation));
      if (found) return found;
    }
    return undefined;
  };
  const { calls } = indexOf(module);
  return (
    find(calls.filter((call) => scopeOf(call) === scopeOf(site))) ??
    find(calls) ??
    find(modulesMatching(evaluation.project, module, HANDLES_CALLS).flatMap((other) => indexOf(other).calls))
  );
}
