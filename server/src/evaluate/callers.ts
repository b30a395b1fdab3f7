// Finds the calls that lead to a place in the code, so that its parameters have their real values.
import type { CallNode, FunctionNode, ModuleNode, Node } from "../ir/nodes.js";
import { ancestorsOf, isWithin, lastNameOf, ownerOf } from "../ir/traverse.js";
import { invocationsOf } from "./calls.js";
import { evaluate } from "./evaluate.js";
import type { Evaluation } from "./evaluation.js";
import { follow, type FlowVisitor } from "./flow.js";
import { frameAround, unboundFrame, type Frame } from "./frames.js";
import { missingSource } from "./origins.js";
import { usesOf } from "./references.js";
import { optionsOf } from "./unions.js";
import type { Value } from "./values.js";

const MAX_LEVELS = 6;
const MAX_ROOTS = 600;

type Root = FunctionNode | ModuleNode;

export interface Arrival {
  readonly node: Node;
  readonly frame: Frame;
  readonly isDead: boolean;
  /** The function or module from which the walk started. */
  readonly root: Root;
}

export interface Search {
  /** The expression to reach. It may be called in its place, or handed on and called elsewhere. */
  readonly seed: Node;
  arrives(node: Node, frame: Frame): boolean;
  /** Takes an arrival, and says whether it needs no more context. */
  settle(arrival: Arrival): boolean;
}

/** A walk that could not be completed from any caller, and what it lacked. */
export interface DeadEnd {
  readonly root: Root;
  readonly source?: Node;
}

/** Walks from ever more distant callers, and only through code that can lead to the seed. */
export class CallerSearch {
  private readonly wanted = new Set<Node>();
  private readonly uses = new Set<Node>();
  readonly deadEnds: DeadEnd[] = [];

  constructor(
    private readonly search: Search,
    private readonly evaluation: Evaluation,
  ) {}

  run(): void {
    const visited = new Set<Root>();
    let roots = this.include([this.search.seed]);
    for (let level = 0; level < MAX_LEVELS && roots.length > 0; level++) {
      const next: Node[] = [];
      for (const root of new Set(roots)) {
        if (visited.has(root) || visited.size >= MAX_ROOTS) continue;
        visited.add(root);
        if (this.walk(root, this.evaluation) || root.kind === "module") continue;
        next.push(...usesOf(this.evaluation.project, root));
        // A nested function also depends on the arguments of the one around it.
        if (ownerOf(root).kind === "function") next.push(root);
      }
      roots = this.include(next);
    }
  }

  /** Marks the ways to these uses, and to whatever holds their results, and gives the functions that they stand in. */
  private include(uses: readonly Node[]): Root[] {
    const queue = [...uses];
    const roots: Root[] = [];
    for (const use of queue) {
      if (this.uses.has(use)) continue;
      this.uses.add(use);
      this.mark(use);
      roots.push(ownerOf(use));
      const result = outermostCall(use);
      const isKept =
        result.parent?.kind === "assign" || result.parent?.kind === "export" || result.parent?.kind === "entry";
      if (isKept && use.kind !== "function" && this.mayBeCalled(result))
        queue.push(...usesOf(this.evaluation.project, result));
    }
    return roots;
  }

  private mark(use: Node): void {
    for (let node: Node | undefined = use; node && !this.wanted.has(node); node = node.parent) this.wanted.add(node);
  }

  private mayBeCalled(node: Node): boolean {
    return this.carriesSeed(evaluate(node, frameAround(node, this.evaluation)), 1);
  }

  private carriesSeed(value: Value, depth: number): boolean {
    return optionsOf(value).some((option) => {
      if (option.kind === "function") return this.wanted.has(option.node);
      if (option.kind === "unknown") return option.node === this.search.seed || option.base?.node === this.search.seed;
      if (option.kind !== "object" || depth === 0) return false;
      return [...option.properties.values()].some((property) => this.carriesSeed(property.value.get(), depth - 1));
    });
  }

  /** Walks one root, and says whether its callers can be left alone. */
  walk(root: Root, evaluation: Evaluation): boolean {
    let arrivals = 0;
    let isSettled = true;
    let blockedBy: Node | undefined;
    const visitorFor = (isWithinDead: boolean): FlowVisitor => ({
      visitsDeadCode: true,
      wants: (node) => this.wanted.has(node),
      visit: (node, frame, reachability) => {
        const isDead = isWithinDead || reachability === "dead";
        if (this.search.arrives(node, frame)) {
          arrivals++;
          isSettled = this.search.settle({ node, frame, isDead, root }) && isSettled;
        } else if (node.kind === "call") {
          const entered = this.entered(node, frame);
          for (const inner of entered) follow((inner.scope as FunctionNode).body, inner, visitorFor(isDead));
          if (entered.length === 0 && this.uses.has(node.callee))
            blockedBy ??= missingSource(evaluate(node.callee, frame));
        }
      },
    });
    follow(root.body, unboundFrame(root, evaluation), visitorFor(false));
    const handsOn = arrivals === 0 && (isWithin(this.search.seed, root) || this.returnsUse(root));
    if (isSettled && !blockedBy && !handsOn) return true;
    if (evaluation === this.evaluation && blockedBy) this.deadEnds.push({ root, source: blockedBy });
    return false;
  }

  private returnsUse(root: Root): boolean {
    return [...this.uses].some(
      (use) => ownerOf(use) === root && [...ancestorsOf(use)].some(({ kind }) => kind === "exit"),
    );
  }

  private entered(call: CallNode, frame: Frame): Frame[] {
    const handsOver = call.args.some(
      (argument) =>
        this.wanted.has(argument) &&
        this.carriesSeed(evaluate(argument.kind === "entry" ? argument.value : argument, frame), 1),
    );
    if (!handsOver && !this.wanted.has(call.callee)) return [];
    const frames = invocationsOf(call, frame);
    if (handsOver) {
      const parameters = frames.flatMap(({ scope }) =>
        scope.kind === "function" && !this.isCallback(scope, call) ? scope.parameters : [],
      );
      this.include(parameters.flatMap((parameter) => parameter.binding?.reads ?? []));
    }
    return frames.filter(({ scope }) => this.wanted.has(scope));
  }

  private isCallback(fn: FunctionNode, call: CallNode): boolean {
    return isWithin(fn, call) || this.wanted.has(fn);
  }
}

/** `f(a)(b)` and `f.bind(x)` for the use `f`. */
function outermostCall(use: Node): Node {
  const { parent } = use;
  const continues =
    (parent?.kind === "call" && parent.callee === use) || (parent?.kind === "member" && lastNameOf(parent) === "bind");
  return continues && parent ? outermostCall(parent) : use;
}

const searchesUnderWay = new WeakSet<Node>();

/** The frames in which a write runs, one for each call that leads to it. */
export function framesReaching(write: Node, evaluation: Evaluation): { frames: Frame[]; isComplete: boolean } {
  if (searchesUnderWay.has(write)) return { frames: [], isComplete: false };
  const arrivals: Arrival[] = [];
  const written = write.kind === "assign" ? write.value : write.kind === "call" ? write.args.at(-1) : undefined;
  const search = new CallerSearch(
    {
      seed: write,
      arrives: (node) => node === write,
      settle(arrival) {
        const isSettled = written !== undefined && !lacksContext(evaluate(written, arrival.frame), 1);
        if (isSettled && !arrival.isDead) arrivals.push(arrival);
        return isSettled;
      },
    },
    evaluation,
  );
  searchesUnderWay.add(write);
  try {
    search.run();
  } finally {
    searchesUnderWay.delete(write);
  }
  return {
    frames: arrivals.map(({ frame }) => frame),
    isComplete: arrivals.length > 0 && search.deadEnds.length === 0,
  };
}

/** Whether the value, or the name or function that it holds, is still some caller's to give. */
function lacksContext(value: Value, depth: number): boolean {
  if (value.kind === "object") {
    const essential = [...value.properties].filter(([key]) =>
      /name|^(fn|func|function|tool|def(inition)?)$/i.test(key),
    );
    return (
      missingSource(value) !== undefined ||
      (depth > 0 && essential.some(([, { value: one }]) => lacksContext(one.get(), 0)))
    );
  }
  if (value.kind === "instance" && value.args && depth > 0) {
    const given = [
      ...value.args.positional.slice(0, 1),
      ...[...value.args.keywords.values()].slice(0, 2).map((one) => one.value),
    ];
    return given.some((one) => lacksContext(one.get(), 0));
  }
  if (value.kind === "list" && depth > 0) return value.items.slice(0, 2).some((item) => lacksContext(item.get(), 0));
  return missingSource(value) !== undefined;
}
