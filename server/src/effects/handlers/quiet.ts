// Functions that do nothing of note whatever they are given, such as formatters. Each is looked at once for all tools.
import { instanceOfType } from "../../evaluate/classes.js";
import type { Evaluation } from "../../evaluate/evaluation.js";
import { positional } from "../../evaluate/lazy.js";
import type { Arguments, FunctionValue } from "../../evaluate/values.js";
import type { FunctionNode, Node } from "../../ir/nodes.js";
import { ownerOf } from "../../ir/traverse.js";
import type { Teaching } from "../evidence.js";
import type { Observer } from "./findings.js";

const TRIAL_BUDGET = 20_000;

/** The worst case: every argument is the caller's. */
const ANY_ARGUMENTS: Arguments = { ...positional(), unknownSpread: { kind: "unknown", isCallerInput: true } };

/** Ends a trial. There is one of it, since a stack trace would cost more than the trial. */
const NOT_QUIET = new Error("The function does something of note.");

function stop(): never {
  throw NOT_QUIET;
}

const INTOLERANT: Observer = { isTrial: true, add: stop, lose: stop, ask: stop };

export type Trial = (fn: FunctionValue, args: Arguments, observer: Observer) => void;

export class QuietFunctions {
  private static readonly shared = new WeakMap<Evaluation, QuietFunctions>();
  /** By function, and then by the class that it runs on. */
  private readonly answers = new Map<FunctionNode, Map<Node | undefined, boolean>>();

  private constructor(
    private readonly evaluation: Evaluation,
    private readonly calls: Teaching["calls"],
  ) {}

  static of(evaluation: Evaluation, { calls }: Teaching): QuietFunctions {
    let known = this.shared.get(evaluation);
    if (known?.calls !== calls) this.shared.set(evaluation, (known = new QuietFunctions(evaluation, calls)));
    return known;
  }

  has(fn: FunctionValue, trial: Trial): boolean {
    const { node, self } = fn;
    // What an inner function does depends on the variables around it.
    if (ownerOf(node).kind !== "module") return false;
    const owner = self?.kind === "instance" ? self.of.node : self?.node;
    const byOwner = this.answers.get(node) ?? new Map<Node | undefined, boolean>();
    let isQuiet = byOwner.get(owner);
    if (isQuiet === undefined) {
      // Functions that call each other are walked in the ordinary way.
      this.answers.set(node, byOwner.set(owner, false));
      const anySelf = self?.kind === "instance" ? instanceOfType(self.of, undefined) : self;
      byOwner.set(owner, (isQuiet = this.passes({ ...fn, self: anySelf, preset: undefined }, trial)));
    }
    return isQuiet;
  }

  private passes(fn: FunctionValue, trial: Trial): boolean {
    try {
      const run = (): boolean => (trial(fn, ANY_ARGUMENTS, INTOLERANT), true);
      return this.evaluation.attempt(run, TRIAL_BUDGET) ?? false;
    } catch (error) {
      if (error !== NOT_QUIET) throw error;
      return false;
    }
  }
}
