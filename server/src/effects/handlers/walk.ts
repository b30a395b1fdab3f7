// Follows a handler through the project's own functions, with their arguments bound on the way down.
import { argumentsOf } from "../../evaluate/arguments.js";
import { enterFunction, functionsIn } from "../../evaluate/calls.js";
import { constructorFrames, instantiate } from "../../evaluate/classes.js";
import { evaluate } from "../../evaluate/evaluate.js";
import { instanceMember } from "../../evaluate/fields.js";
import { follow } from "../../evaluate/flow.js";
import type { Frame } from "../../evaluate/frames.js";
import { unknownMember } from "../../evaluate/members.js";
import { mapOptions, usableOptions } from "../../evaluate/unions.js";
import {
  isNullish,
  UNKNOWN,
  type Arguments,
  type ClassValue,
  type FunctionValue,
  type UnknownValue,
  type Value,
} from "../../evaluate/values.js";
import type { CallNode, Node } from "../../ir/nodes.js";
import { keyOf, ownerOf } from "../../ir/traverse.js";
import type { Reading } from "./call.js";
import { callbacksOf, forwardedBy, handsOverFunction, iterationsOf, type Invocation } from "./callbacks.js";
import { choicesIn, testsForOtherTool } from "./dispatch.js";
import type { Chain, Observer } from "./findings.js";
import { readForeignCall, withoutTwins } from "./foreign-calls.js";
import { KeyedMemo } from "./keyed-memo.js";
import { isClient, isRunning } from "./lens.js";
import { readAssignment, readCollectionCall } from "./memory.js";
import { inPassing, inSetUp, isReporter, roleOf } from "./roles.js";
import type { SharedWork, Walker } from "./shared.js";
import { passesCallerInput } from "./sketches.js";
import {
  hasFixedArguments,
  holdsNotable,
  isPlaceholder,
  mayBeFunction,
  namesOf,
  notablesIn,
  passesText,
} from "./syntax.js";
import { taughtSense } from "./taught.js";

/** One function may be called from one place with this many different arguments. */
const MAX_VISITS = 3;
/** The functions that are entered for one tool, apart from the shared ones. */
const MAX_RUNS = 60;
const NO_NAMES: ReadonlySet<string> = new Set();

/** How the walk came to a place. */
interface Route {
  readonly observer: Observer;
  readonly chain?: Chain;
}

interface Site extends Route {
  readonly call: CallNode;
  readonly frame: Frame;
}

/** A method that the evaluator finds missing is a built-in one, or was attached out of its sight. */
function calleeOf({ callee }: CallNode, frame: Frame): Value {
  const value = evaluate(callee, frame);
  if (!isNullish(value) || callee.kind !== "member") return value;
  return mapOptions(evaluate(callee.object, frame), (receiver) => unknownMember(receiver, keyOf(callee) ?? "", callee));
}

function notableConstructors(of: ClassValue, args: Arguments): Frame[] {
  const runs = constructorFrames(instantiate(of, args));
  return runs.filter(({ scope }) => scope.kind === "function" && holdsNotable(scope.body));
}

export class Walk {
  /** The nearest calls come first, since they say most and the budget may not reach the others. */
  private readonly queue: (readonly [Frame, Route])[] = [];
  private readonly visits = new KeyedMemo<number>();

  constructor(
    private readonly shared: SharedWork,
    private readonly observer: Observer,
    private readonly otherNames = NO_NAMES,
  ) {}

  start(handler: FunctionValue, args: Arguments): void {
    this.plan(enterFunction(handler, args), { observer: this.observer });
    for (const [frame, route] of this.queue) this.run(frame, route);
  }

  private readonly apart: Walker = (fn, args, observer) => new Walk(this.shared, observer).start(fn, args);

  private readonly isPassing = (start: Frame | undefined): boolean => {
    const root = this.queue[0]?.[0];
    for (let frame = start; frame && root; frame = frame.caller) if (frame.find(root.scope) === root) return true;
    return false;
  };

  private plan(frame: Frame | undefined, route: Route): void {
    if (frame && this.queue.length < MAX_RUNS) this.queue.push([frame, route]);
    else route.observer.lose();
  }

  private run(frame: Frame, { observer, chain }: Route): void {
    if (frame.scope.kind !== "function" || !holdsNotable(frame.scope.body)) return;
    const notables = notablesIn(frame.scope);
    follow(frame.scope.body, frame, {
      wants: (node) => notables.has(node),
      visitsRecovery: true,
      decide: ({ test }, at) => (this.otherNames.size > 0 ? testsForOtherTool(test, at, this.otherNames) : undefined),
      visit: (node, at) => {
        if (!notables.get(node)) return;
        if (node.kind === "call") this.visitCall({ call: node, frame: at, observer, chain });
        if (node.kind === "assign") report(readAssignment(node, at, this.isPassing), node, { observer, chain });
      },
    });
  }

  private visitCall(site: Site): void {
    const { call, frame, observer } = site;
    const taught = taughtSense(this.shared.teaching, call, frame);
    // The project's word holds wherever the call stands.
    if (taught) return this.observer.add(taught, call, site.chain);
    const role = roleOf(call);
    if (role === "elicitation") return observer.ask();
    if (role === "iteration") return this.invokeAll(iterationsOf(call, frame), site);
    if ((role === "support" || role === "getter") && this.isIdle(site)) return;
    if (role === "aside" || (role === "support" && !passesCallerInput(call, frame))) {
      return this.invokeAll(callbacksOf(call, UNKNOWN, frame), site);
    }
    const callee = calleeOf(call, frame);
    const isGetter = role === "getter" && functionsIn(callee).length > 0 && !passesCallerInput(call, frame);
    if (!isGetter || !isClient(evaluate(call, frame))) {
      this.invoke({ callee, args: argumentsOf(call, frame), named: call.callee }, site);
    }
  }

  /** Whether the call does nothing of note whatever it is given, which is cheaper to learn than what it is given. */
  private isIdle({ call, frame }: Site): boolean {
    if (call.callee.kind !== "name" || call.args.some(mayBeFunction)) return false;
    const callee = evaluate(call.callee, frame);
    if (callee.kind === "function") return !isPlaceholder(callee.node.body) && this.shared.isQuiet(callee, this.apart);
    return callee.kind === "class" && notableConstructors(callee, argumentsOf(call, frame)).length === 0;
  }

  private invokeAll(invocations: readonly Invocation[], site: Site): void {
    for (const invocation of invocations) this.invoke(invocation, site);
  }

  private invoke(invocation: Invocation, site: Site): void {
    const { args, named } = invocation;
    for (const callee of withoutTwins(usableOptions(invocation.callee))) {
      if (callee.kind === "function" && !isPlaceholder(callee.node.body)) {
        this.enter(callee, args, site);
      } else if (callee.kind === "class") {
        this.construct(callee, args, site);
      } else if (callee.kind === "instance" && functionsIn(instanceMember(callee, "__call__", site.frame)).length > 0) {
        this.invoke({ callee: instanceMember(callee, "__call__", site.frame), args, named }, site);
      } else {
        this.leave(callee.kind === "unknown" ? callee : UNKNOWN, invocation, site);
      }
    }
  }

  private enter(fn: FunctionValue, args: Arguments, site: Site): void {
    const { call, frame } = site;
    const { node } = fn;
    if (!holdsNotable(node.body) || isReporter(node, call)) return;
    // A retry or a descent does again what the function does already, unless it is given a text of its own.
    const isRepeat = isRunning(fn, frame) && (site.observer.isTrial === true || !passesText(call));
    if ((isRepeat || this.shared.isQuiet(fn, this.apart)) && !handsOverFunction(call, frame)) return;
    if (site.observer.isTrial && ownerOf(node).kind === "module") return site.observer.lose();
    this.descend(fn, args, site);
  }

  private descend(fn: FunctionValue, args: Arguments, site: Site): void {
    const { call } = site;
    const { node } = fn;
    // A function that is written in place adds no step to the chain.
    const chain = node.parent === call ? site.chain : { call, outer: site.chain };
    const observer = inSetUp(node, site.observer);
    if (args.call === call && hasFixedArguments(call) && ownerOf(node).kind === "module" && !this.isFresh(fn)) {
      return this.shared.summaryOf(call, fn, args, this.apart).replay(inPassing(node, observer), chain);
    }
    const key = [call, node];
    const visits = this.visits.get(key) ?? 0;
    this.visits.set(key, visits + 1);
    this.plan(visits < MAX_VISITS ? enterFunction(fn, args) : undefined, { observer, chain });
  }

  /** Whether it is a method of an object that this very call made, and which may hold the caller's input. */
  private isFresh({ self }: FunctionValue): boolean {
    return self?.kind === "instance" && this.isPassing(self.args?.frame);
  }

  private construct(of: ClassValue, args: Arguments, { call, frame, chain, observer }: Site): void {
    for (const run of notableConstructors(of, args)) {
      const { scope } = run;
      if (scope.kind !== "function" || !passesCallerInput(call, frame)) continue;
      this.plan(run, { chain: { call, outer: chain }, observer: inSetUp(scope, observer) });
    }
  }

  /** A call to something that is not the project's, or that cannot be followed. */
  private leave(callee: UnknownValue, { args, named }: Invocation, site: Site): void {
    const forwarded = forwardedBy(callee, args);
    if (forwarded) return this.invoke(forwarded, site);
    const choices = choicesIn(callee, this.otherNames).map((choice) => ({ callee: choice, args, named }));
    if (choices.length > 0) return this.invokeAll(choices, site);

    const { call, frame } = site;
    const reading = readForeignCall(callee, args, named ? namesOf(named) : []);
    const isOnCollection = reading.isCertain && reading.sense.length === 0;
    report(isOnCollection ? readCollectionCall(call, frame, this.isPassing) : reading, call, site);
    if (named === call.callee) this.invokeAll(callbacksOf(call, callee, frame), site);
  }
}

function report({ sense, isCertain }: Reading, site: Node, { observer, chain }: Route): void {
  if (!isCertain) observer.lose();
  if (sense.length > 0) observer.add(sense, site, chain);
}
