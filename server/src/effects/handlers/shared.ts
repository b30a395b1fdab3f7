// The work that the handlers of one analysis share, so that a common helper is looked at once and not once a tool.
import { instanceOfType } from "../../evaluate/classes.js";
import type { Evaluation } from "../../evaluate/evaluation.js";
import type { Arguments, FunctionValue } from "../../evaluate/values.js";
import type { Node } from "../../ir/nodes.js";
import { ownerOf } from "../../ir/traverse.js";
import { attached } from "../../support/attached.js";
import type { Teaching } from "../evidence.js";
import { Findings, type Observer } from "./findings.js";
import { KeyedMemo } from "./keyed-memo.js";
import { HandlerLens, identityOf } from "./lens.js";
import { ANY_ARGUMENTS } from "./sketches.js";

/** Evaluation steps for one helper, apart from those of the tool that first needs it. */
const HELPER_BUDGET = 5_000;

/** Ends a trial. There is one of it, since a stack trace would cost more than the trial. */
const NOT_QUIET = new Error("The function does something of note.");

function stop(): never {
  throw NOT_QUIET;
}

const INTOLERANT: Observer = { isTrial: true, add: stop, lose: stop, ask: stop };

export type Walker = (fn: FunctionValue, args: Arguments, observer: Observer) => void;

const byEvaluation = attached<Evaluation, SharedWork>();

export class SharedWork {
  readonly lens = new HandlerLens();
  private readonly quiet = new KeyedMemo<boolean>();
  private readonly summaries = new KeyedMemo<Findings>();

  private constructor(
    private readonly evaluation: Evaluation,
    readonly teaching: Teaching,
  ) {}

  static of(evaluation: Evaluation, teaching: Teaching): SharedWork {
    let known = byEvaluation.get(evaluation);
    if (known?.teaching.calls !== teaching.calls)
      byEvaluation.set(evaluation, (known = new SharedWork(evaluation, teaching)));
    return known;
  }

  /** Whether a function does nothing of note whatever it is given, as a formatter does. */
  isQuiet(fn: FunctionValue, walk: Walker): boolean {
    const { node, self } = fn;
    // What an inner function does depends on the variables around it.
    if (ownerOf(node).kind !== "module") return false;
    const key = [node, self?.kind === "instance" ? self.of.node : self?.node];
    const known = this.quiet.get(key);
    if (known !== undefined) return known;
    // Functions that call each other are walked in the ordinary way.
    this.quiet.set(key, false);
    const anySelf = self?.kind === "instance" ? instanceOfType(self.of, undefined) : self;
    try {
      const isQuiet = this.finishes(() => walk({ ...fn, self: anySelf, preset: undefined }, ANY_ARGUMENTS, INTOLERANT));
      this.quiet.set(key, isQuiet);
      return isQuiet;
    } catch (error) {
      if (error !== NOT_QUIET) throw error;
      return false;
    }
  }

  /** What a call finds whose arguments are the same for every tool. */
  summaryOf(call: Node, fn: FunctionValue, args: Arguments, walk: Walker): Findings {
    const key = [args.positional.length + args.keywords.size > 0 && call, ...identityOf(fn)];
    const known = this.summaries.get(key);
    if (known) return known;
    const findings = new Findings();
    this.summaries.set(key, findings);
    if (!this.finishes(() => walk(fn, args, findings))) findings.lose();
    return findings;
  }

  private finishes(work: () => void): boolean {
    return this.evaluation.attempt(() => (work(), true), HELPER_BUDGET) ?? false;
  }
}
