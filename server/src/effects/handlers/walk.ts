// Follows a handler through the project's own functions, with their arguments bound on the way down.
import { argumentsOf } from "../../evaluate/arguments.js";
import { enterFunction, functionsIn } from "../../evaluate/calls.js";
import { constructorFrames, instantiate } from "../../evaluate/classes.js";
import { evaluate } from "../../evaluate/evaluate.js";
import { instanceMember } from "../../evaluate/fields.js";
import { follow } from "../../evaluate/flow.js";
import type { Frame } from "../../evaluate/frames.js";
import { usableOptions } from "../../evaluate/unions.js";
import { UNKNOWN, type Arguments, type FunctionValue, type UnknownValue, type Value } from "../../evaluate/values.js";
import type { CallNode, Node } from "../../ir/nodes.js";
import { sourceOf } from "../../ir/traverse.js";
import type { Teaching } from "../evidence.js";
import type { Sense } from "../words/vocabulary/senses.js";
import { callbacksOf, forwardedBy, MAX_TURNS, type Invocation } from "./callbacks.js";
import { choicesIn, testsForOtherTool } from "./dispatch.js";
import { Findings, type Chain } from "./findings.js";
import { readForeignCall } from "./foreign-calls.js";
import { isReporting, isSetUp } from "./incidental.js";
import { readAssignment, readCollectionCall } from "./memory.js";
import { atMost, isWrite } from "./senses.js";
import { passesCallerInput } from "./sketches.js";
import { dependsOnState, holdsNotable, isNotable, isPlaceholder, namesOf } from "./syntax.js";
import { qualifiedNames, taughtSense } from "./taught.js";

const ELICITS = /^elicit(?:Input|_form|_url|_with_validation)?$/;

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

export class Walk {
  readonly findings = new Findings();
  private readonly roots = new Set<Frame>();
  private readonly isTaught: boolean;

  constructor(
    private readonly teaching: Teaching,
    private readonly otherNames: ReadonlySet<string>,
  ) {
    this.isTaught = Object.keys(teaching.calls).length > 0;
  }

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

  private run(frame: Frame | undefined, route: Route): void {
    if (frame?.scope.kind !== "function") {
      this.findings.isComplete = false;
      return;
    }
    const { body } = frame.scope;
    // A project may teach any call, even one that looks harmless.
    const wants = this.isTaught ? (): boolean => true : holdsNotable;
    if (!wants(body)) return;
    follow(body, frame, {
      wants,
      maxTurns: MAX_TURNS,
      visitsRecovery: true,
      doubts: dependsOnState,
      decide: ({ test }, at) => (this.otherNames.size > 0 ? testsForOtherTool(test, at, this.otherNames) : undefined),
      visit: (node, at) => {
        if (node.kind === "call") this.visitCall({ call: node, frame: at, route });
        else if (node.kind === "assign" && !route.isAside && isNotable(node)) {
          this.note(readAssignment(node, at, this.isPassing), node, route);
        }
      },
    });
  }

  private note(sense: Sense, site: Node, { chain, isAside }: Route): void {
    this.findings.add(isAside ? atMost("weak", sense.filter(isWrite)) : sense, site, chain);
  }

  private visitCall(site: Site): void {
    const { call, frame, route } = site;
    const taught = this.isTaught ? taughtSense(this.teaching, qualifiedNames(call, frame)) : undefined;
    if (taught) return this.findings.add(taught, call, route.chain);
    if (!isNotable(call)) return;
    const names = namesOf(call.callee);
    const name = names.at(-1) ?? "";
    if (ELICITS.test(name) || (/request$/i.test(name) && sourceOf(call).includes("elicitation/create"))) {
      this.findings.asksUser = true;
      return;
    }
    const args = argumentsOf(call, frame);
    const isUnused = call.parent?.kind === "block";
    if ((isUnused && isReporting(names)) || (isSetUp(name) && !passesCallerInput(args))) {
      return this.runCallbacks(UNKNOWN, site);
    }
    this.invoke({ callee: evaluate(call.callee, frame), args, named: call.callee }, site);
  }

  private invoke(invocation: Invocation, site: Site): void {
    const { args, named } = invocation;
    for (const callee of usableOptions(invocation.callee)) {
      if (callee.kind === "function" && !isPlaceholder(callee.node.body)) {
        this.run(enterFunction(callee, args), this.into(callee, site));
      } else if (callee.kind === "class") {
        this.construct(callee, args, site);
      } else if (callee.kind === "instance" && functionsIn(instanceMember(callee, "__call__", site.frame)).length > 0) {
        this.invoke({ callee: instanceMember(callee, "__call__", site.frame), args, named }, site);
      } else {
        this.leave(callee.kind === "unknown" ? callee : UNKNOWN, invocation, site);
      }
    }
  }

  private into({ node }: FunctionValue, { call, route }: Site): Route {
    // A function that is written in place adds no step to the chain.
    const chain = node.parent === call ? route.chain : { call, outer: route.chain };
    return { chain, isAside: route.isAside === true || isSetUp(node.name ?? "") };
  }

  private construct(of: Value & { kind: "class" }, args: Arguments, { call, route }: Site): void {
    const frames = constructorFrames(instantiate(of, args));
    if (!frames.some(({ scope }) => scope.kind === "function" && holdsNotable(scope.body))) return;
    if (!passesCallerInput(args)) return;
    for (const frame of frames) this.run(frame, { chain: { call, outer: route.chain }, isAside: true });
  }

  /** A call to something that is not the project's, or that cannot be followed. */
  private leave(callee: UnknownValue, { args, named }: Invocation, site: Site): void {
    const forwarded = forwardedBy(callee, args);
    if (forwarded) return this.invoke(forwarded, site);
    const choices = choicesIn(callee, this.otherNames);
    for (const choice of choices) this.invoke({ callee: choice, args, named }, site);
    if (choices.length > 0) return;

    const { call, frame, route } = site;
    const { sense, isCertain } = readForeignCall(callee, args, named ? namesOf(named) : []);
    if (!isCertain) this.findings.isComplete = false;
    const isOnCollection = isCertain && sense.length === 0 && !route.isAside;
    this.note(isOnCollection ? readCollectionCall(call, frame, this.isPassing) : sense, call, route);
    if (named === call.callee) this.runCallbacks(callee, site);
  }

  private runCallbacks(callee: UnknownValue, site: Site): void {
    for (const callback of callbacksOf(site.call, callee, site.frame)) this.invoke(callback, site);
  }
}
