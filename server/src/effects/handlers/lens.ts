// How the evaluator works while a handler is read: it keeps every doubtful branch, and shares what all tools need.
import type { Lens } from "../../evaluate/evaluation.js";
import type { Frame } from "../../evaluate/frames.js";
import { argumentValues } from "../../evaluate/origins.js";
import { usableOptions } from "../../evaluate/unions.js";
import { stringOf, UNKNOWN, type Arguments, type FunctionValue, type Value } from "../../evaluate/values.js";
import { ownerOf } from "../../ir/traverse.js";
import { isAccessor } from "./incidental.js";
import { KeyedMemo } from "./keyed-memo.js";
import { dependsOnState } from "./syntax.js";

export function isRunning({ node }: FunctionValue, start: Frame | undefined): boolean {
  for (let frame = start; frame; frame = frame.caller) if (frame.find(node)) return true;
  return false;
}

/** What tells one function's runs apart, besides their arguments. */
export function identityOf({ node, self, closure }: FunctionValue): unknown[] {
  return [node, self?.kind === "instance" ? self.state : self?.node, ownerOf(node).kind === "module" || closure];
}

/** An object with methods, or a dependency's, as against the data that a call fetched. */
export function isClient(value: Value): boolean {
  return usableOptions(value).some((option) =>
    option.kind === "instance"
      ? option.of.node.members.some((member) => member.value.kind === "function")
      : option.kind === "unknown" && /\.[A-Z]\w*\(\)$/.test(option.api ?? ""),
  );
}

export class HandlerLens implements Lens {
  readonly doubts = dependsOnState;
  private readonly clients = new KeyedMemo<Value>();

  resultOf(fn: FunctionValue, args: Arguments | undefined, compute: () => Value): Value {
    if (isRunning(fn, args?.frame)) return UNKNOWN;
    if (!args || !isAccessor(fn.node.name ?? "")) return compute();
    // A name may choose between clients, and nothing else that a getter is given does.
    const key = [
      ...identityOf(fn),
      ...argumentValues(args).map((value) => stringOf(value) ?? (value.kind === "unknown" || value.node)),
    ];
    const known = this.clients.get(key);
    const result = known ?? compute();
    if (!known && isClient(result)) this.clients.set(key, result);
    return result;
  }
}
