// How one way of registering tools is described.
import type { Evaluation } from "../../evaluate/evaluation.js";
import type { Frame } from "../../evaluate/frames.js";
import { UNDEFINED, unknownFrom, type Arguments, type Value } from "../../evaluate/values.js";
import type { CallNode, ModuleNode } from "../../ir/nodes.js";
import { bounded, type Definition } from "../definition.js";

/** One call of an SDK's function, with its real arguments. */
export interface Registration {
  readonly site: CallNode;
  readonly frame: Frame;
  readonly args: Arguments;
  readonly receiver?: Value;
  /** What the call's result is applied to, as a decorator is. */
  readonly target?: Value;
}

/** A call that registers tools. */
export interface CallForm {
  /** The method's name, or the name under which the function is exported. */
  readonly callee: string;
  /** The qualified names that the function may have. Without it, the callee is a method of a server. */
  readonly origin?: RegExp;
  /** Gives nothing when the arguments are not those of this form. */
  read(registration: Registration): Definition[] | undefined;
}

/** Tools that a framework finds by convention, without a call. */
export interface DeclaredForm {
  /** Text that every file with such a tool holds. */
  readonly mark: RegExp;
  find(module: ModuleNode, evaluation: Evaluation): Definition[];
}

export function argument({ args, frame }: Registration, position: number): Value {
  const given = args.positional[position];
  if (given) return bounded(frame, () => given.get());
  return args.unknownSpread ? unknownFrom(args.unknownSpread) : UNDEFINED;
}

export function argumentsFrom(registration: Registration, start: number): Value[] {
  return registration.args.positional.slice(start).map((_, offset) => argument(registration, start + offset));
}

export function placeOf({ site, frame, receiver }: Registration): Pick<Definition, "site" | "frame" | "receiver"> {
  return { site, frame, receiver };
}
