// The functions that a dependency is handed and may run.
import { withPreset } from "../../evaluate/arguments.js";
import { functionsIn } from "../../evaluate/calls.js";
import { itemsOf } from "../../evaluate/collections.js";
import { evaluate } from "../../evaluate/evaluate.js";
import type { Frame } from "../../evaluate/frames.js";
import { positional } from "../../evaluate/lazy.js";
import { UNKNOWN, type Arguments, type UnknownValue, type Value } from "../../evaluate/values.js";
import type { CallNode, Node } from "../../ir/nodes.js";
import { ITERATING_METHODS } from "./plain-data.js";
import { mayBeFunction } from "./syntax.js";

export const MAX_TURNS = 12;

export interface Invocation {
  readonly callee: Value;
  readonly args: Arguments;
  /** The expression that names the callee. */
  readonly named?: Node;
}

/** Calls that run one argument with those after it, by the position of that argument. */
const FORWARDERS: ReadonlyMap<string, number> = new Map([
  ["to_thread", 0],
  ["run_sync", 0],
  ["run_in_threadpool", 0],
  ["start_soon", 0],
  ["run_in_executor", 1],
]);

function from(position: number, args: Arguments): Arguments {
  return { ...args, positional: args.positional.slice(position) };
}

/** The call that is really made by `to_thread(f, x)`, `f.call(self, x)` or the result of `partial(f, x)`. */
export function forwardedBy(callee: UnknownValue, args: Arguments): Invocation | undefined {
  const { key = "", base, api } = callee;
  if (api === "functools.partial()" && callee.args) {
    const named = callee.args.call?.args[0];
    return { callee: callee.args.positional[0]?.get() ?? UNKNOWN, args: withPreset(from(1, callee.args), args), named };
  }
  if (base?.kind === "function" && (key === "call" || key === "apply")) {
    const given = args.positional[1]?.get();
    const listed = given?.kind === "list" ? { ...args, positional: given.items } : from(1, args);
    return { callee: base, args: key === "call" ? from(1, args) : listed };
  }
  const position = key === "submit" && api?.startsWith("concurrent") ? 0 : FORWARDERS.get(key);
  const target = position === undefined ? undefined : args.positional[position];
  return (
    target && { callee: target.get(), args: from((position ?? 0) + 1, args), named: args.call?.args[position ?? 0] }
  );
}

/** What a callback is given: each item, the promised value, or something of the dependency's such as a transaction. */
function offeredBy(call: CallNode, callee: UnknownValue, frame: Frame): Value[] {
  const { key = "", base = UNKNOWN, api } = callee;
  if (key === "then") return [base];
  if (key === "catch" || key === "finally") return [UNKNOWN];
  if (!ITERATING_METHODS.has(key)) return [{ kind: "unknown", api: api && `${api}()` }];
  const { items, rest } = itemsOf(base, call, frame);
  const offered = [...items.slice(0, MAX_TURNS), ...(rest ? [rest] : [])].map((item) => item.get());
  return offered.length > 0 ? offered : [UNKNOWN];
}

function candidatesIn({ args }: CallNode): Node[] {
  return args.filter(mayBeFunction).map((node) => (node.kind === "entry" ? node.value : node));
}

export function handsOverFunction(call: CallNode, frame: Frame): boolean {
  return candidatesIn(call).some((node) => functionsIn(evaluate(node, frame)).length > 0);
}

export function callbacksOf(call: CallNode, callee: UnknownValue, frame: Frame): Invocation[] {
  return candidatesIn(call).flatMap((named) =>
    functionsIn(evaluate(named, frame)).flatMap((fn) =>
      offeredBy(call, callee, frame).map((offered) => ({
        callee: fn,
        args: { ...positional(offered), unknownSpread: { kind: "unknown", api: "Promise" } as const, frame },
        named,
      })),
    ),
  );
}
