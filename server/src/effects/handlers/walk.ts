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
import type { Teaching } from "../evidence.js";
import type { Sense } from "../words/vocabulary/senses.js";
import { callbacksOf, forwardedBy, handsOverFunction, MAX_TURNS, type Invocation } from "./callbacks.js";
import { choicesIn, testsForOtherTool } from "./dispatch.js";
import type { Chain, Observer } from "./findings.js";
import { readForeignCall } from "./foreign-calls.js";
import { isSetUp } from "./incidental.js";
import { readAssignment, readCollectionCall } from "./memory.js";
import type { QuietFunctions, Trial } from "./quiet.js";
import { roleOf } from "./roles.js";
import { atMost, isWrite } from "./senses.js";
import { passesCallerInput } from "./sketches.js";
import { dependsOnState, holdsNotable, isNotable, isPlaceholder, namesOf } from "./syntax.js";
import { taughtSense } from "./taught.js";

interface Setting {
  readonly teaching: Teaching;
  readonly otherNames: ReadonlySet<string>;
  readonly quiet: QuietFunctions;
}

/** How the walk came to a place. */
interface Route {
  readonly chain?: Chain;
  /** It leads through set-up or reporting, whose writes are seldom what the tool is for. */
  readonly isAside?: boolean;
}

interface Site {
  readonly call: CallNode;
  readonly frame: Frame;
  readonly route: Route;
}

/** A method that the evaluator finds missing is a built-in one, or was attached out of its sight. */
function calleeOf({ callee }: CallNode, frame: Frame): Value {
  const value = evaluate(callee, frame);
  if (!isNullish(value) || callee.kind !== "member") return value;
  return mapOptions(evaluate(callee.object, frame), (receiver) => unknownMember(receiver, keyOf(callee) ?? "", callee));
}

function isClient(value: Value): boolean {
  return usableOptions(value).some(
    (option) => option.kind === "instance" && option.of.node.members.some((member) => member.value.kind === "function"),
  );
}

export class Walk {
  private readonly roots = new Set<Frame>();

  constructor(
    private readonly setting: Setting,
    private readonly observer: Observer,
  ) {}

  start(handler: FunctionValue, args: Arguments): void {
    const frame = enterFunction(handler, args);
    if (frame) this.roots.add(frame);
    this.run(frame, {});
  }

  private readonly isPassing = (start: Frame | undefined): boolean => {
    for (let frame = start; frame; frame = frame.caller) {
      for (const root of this.roots) if (frame.find(root.scope) === root) return true;
    }
    return false;
  };

  private readonly trial: Trial = (fn, args, observer) =>
    new Walk({ ...this.setting, otherNames: new Set() }, observer).start(fn, args);

  private run(frame: Frame | undefined, route: Route): void {
    if (frame?.scope.kind !== "function") return this.observer.lose();
    if (!holdsNotable(frame.scope.body)) return;
    const { otherNames } = this.setting;
    follow(frame.scope.body, frame, {
      wants: holdsNotable,
      maxTurns: MAX_TURNS,
      visitsRecovery: true,
      doubts: dependsOnState,
      decide: ({ test }, at) => (otherNames.size > 0 ? testsForOtherTool(test, at, otherNames) : undefined),
      visit: (node, at) => {
        if (!isNotable(node)) return;
        if (node.kind === "call") this.visitCall({ call: node, frame: at, route });
        if (node.kind === "assign" && !route.isAside) this.note(readAssignment(node, at, this.isPassing), node, route);
      },
    });
  }

  private note(sense: Sense, site: Node, { chain, isAside }: Route): void {
    if (sense.length > 0) this.observer.add(isAside ? atMost("weak", sense.filter(isWrite)) : sense, site, chain);
  }

  private visitCall(site: Site): void {
    const { call, frame, route } = site;
    const taught = taughtSense(this.setting.teaching, call, frame);
    if (taught) return this.observer.add(taught, call, route.chain);
    const role = roleOf(call);
    if (role === "elicitation") return this.observer.ask();
    const args = argumentsOf(call, frame);
    if (role === "report" || (role === "support" && !passesCallerInput(args))) return this.runCallbacks(UNKNOWN, site);
    const callee = calleeOf(call, frame);
    const isGetter = role === "getter" && callee.kind === "function" && !passesCallerInput(args);
    if (!isGetter || !isClient(evaluate(call, frame))) this.invoke({ callee, args, named: call.callee }, site);
  }

  private invoke(invocation: Invocation, site: Site): void {
    const { args, named } = invocation;
    for (const callee of usableOptions(invocation.callee)) {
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

  private enter(fn: FunctionValue, args: Arguments, { call, frame, route }: Site): void {
    const { node } = fn;
    // A trial already covers every argument, so a function's call to itself adds nothing to it.
    if (!holdsNotable(node.body) || (this.observer.isTrial && ownerOf(call) === node)) return;
    if (this.setting.quiet.has(fn, this.trial) && !handsOverFunction(call, frame)) return;
    if (this.observer.isTrial && ownerOf(node).kind === "module") return this.observer.lose();
    // A function that is written in place adds no step to the chain.
    const chain = node.parent === call ? route.chain : { call, outer: route.chain };
    this.run(enterFunction(fn, args), { chain, isAside: route.isAside === true || isSetUp(node.name ?? "") });
  }

  private construct(of: ClassValue, args: Arguments, { call, route }: Site): void {
    const frames = constructorFrames(instantiate(of, args));
    const isActive = frames.some(({ scope }) => scope.kind === "function" && holdsNotable(scope.body));
    if (!isActive || !passesCallerInput(args)) return;
    for (const frame of frames) this.run(frame, { chain: { call, outer: route.chain }, isAside: true });
  }

  /** A call to something that is not the project's, or that cannot be followed. */
  private leave(callee: UnknownValue, { args, named }: Invocation, site: Site): void {
    const forwarded = forwardedBy(callee, args);
    if (forwarded) return this.invoke(forwarded, site);
    const choices = choicesIn(callee, this.setting.otherNames);
    for (const choice of choices) this.invoke({ callee: choice, args, named }, site);
    if (choices.length > 0) return;

    const { call, frame, route } = site;
    const { sense, isCertain } = readForeignCall(callee, args, named ? namesOf(named) : []);
    if (!isCertain) this.observer.lose();
    const isOnCollection = isCertain && sense.length === 0 && !route.isAside;
    this.note(isOnCollection ? readCollectionCall(call, frame, this.isPassing) : sense, call, route);
    if (named === call.callee) this.runCallbacks(callee, site);
  }

  private runCallbacks(callee: UnknownValue, site: Site): void {
    for (const callback of callbacksOf(site.call, callee, site.frame)) this.invoke(callback, site);
  }
}
