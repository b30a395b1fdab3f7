// How the evaluator works while a handler is read: it keeps every doubtful branch, and shares what all tools need.
import { lineageOf } from "../../evaluate/classes.js";
import type { Lens } from "../../evaluate/evaluation.js";
import type { Frame } from "../../evaluate/frames.js";
import type { Truth } from "../../evaluate/operators.js";
import { argumentValues } from "../../evaluate/origins.js";
import { usableOptions } from "../../evaluate/unions.js";
import { stringOf, UNKNOWN, type Arguments, type FunctionValue, type Value } from "../../evaluate/values.js";
import { ownerOf } from "../../ir/traverse.js";
import { isAccessor } from "./incidental.js";
import { KeyedMemo } from "./keyed-memo.js";
import { dependsOnState, isAwaited } from "./syntax.js";

/** Gives up on a test, since what a function waits for is seldom known and always costly to work out. */
const RESTS_ON_AN_ANSWER = new Error("The test rests on an awaited result.");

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
      ? lineageOf(option.of).classes.some(({ node }) => node.members.some((member) => member.value.kind === "function"))
      : option.kind === "unknown" && /\.[A-Z]\w*\(\)$/.test(option.api ?? ""),
  );
}

export class HandlerLens implements Lens {
  readonly doubts = dependsOnState;
  private readonly clients = new KeyedMemo<Value>();

  private openTests = 0;

  outcomeOf(compute: () => Truth): Truth {
    this.openTests++;
    try {
      return compute();
    } catch (error) {
      if (error !== RESTS_ON_AN_ANSWER) throw error;
      return undefined;
    } finally {
      this.openTests--;
    }
  }

  resultOf(fn: FunctionValue, args: Arguments | undefined, compute: () => Value): Value {
    if (this.openTests > 0 && args?.call && isAwaited(args.call)) throw RESTS_ON_AN_ANSWER;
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
