// Gathers the definitions that one file hands to an SDK.
import type { Evaluation } from "../../evaluate/evaluation.js";
import { missingSource } from "../../evaluate/origins.js";
import { concatenate } from "../../evaluate/texts.js";
import { primitive, stringOf } from "../../evaluate/values.js";
import type { ModuleNode, Node } from "../../ir/nodes.js";
import type { Definition } from "../definition.js";
import { FORMS } from "../sdks/index.js";
import { candidatesNear, type Candidate } from "./candidates.js";
import { readInContext } from "./contexts.js";
import { constructionOf, mountsNear, prefixOf } from "./mounts.js";
import { isNamed, presume, type Opening } from "./presume.js";
import { callsAround, readCall, seedsIn, type Seed } from "./sites.js";

/** A registration of which not all could be worked out. */
export interface Gap {
  readonly node: Node;
  readonly reason: string;
}

export interface Found {
  readonly definitions: Definition[];
  readonly gaps: Gap[];
}

const RUN_TIME = "tools that are made at run time";
export const TOO_COMPLEX = "a registration that takes too long to work out";

function namesOf(definitions: readonly Definition[]): Set<string> {
  return new Set(definitions.flatMap(({ name }) => stringOf(name) ?? []));
}

/** A tool whose name is not known is still worth checking, if something else about it is. */
function saysSomething({ description, annotations }: Definition): boolean {
  const hasWords =
    description.kind === "text" && description.pieces.some(({ hole, text }) => !hole && /\w{3}/.test(text));
  return (
    hasWords || (annotations.kind === "object" && annotations.others.length === 0 && description.kind !== "unknown")
  );
}

class Finder {
  readonly found: Found = { definitions: [], gaps: [] };
  private candidates?: Candidate[];

  constructor(
    private readonly module: ModuleNode,
    private readonly evaluation: Evaluation,
    private readonly needsReceiver: boolean,
  ) {}

  private isComplete(definition: Definition): boolean {
    const { receiver, isPresumed } = definition;
    const lacksReceiver = this.needsReceiver && receiver && !constructionOf(receiver) && missingSource(receiver);
    return isPresumed === true || (isNamed(definition) && !lacksReceiver);
  }

  follow(seed: Seed): void {
    const context = readInContext<Definition[]>(
      {
        seed: seed.node,
        calls: callsAround(seed),
        read: (call, frame) => readCall(seed, call, frame),
        isComplete: (definitions) => definitions.every((definition) => this.isComplete(definition)),
      },
      this.evaluation,
    );
    const live = context.readings.filter(({ isDead }) => !isDead).flatMap(({ answer }) => answer.filter(isNamed));
    const names = namesOf(live);
    // A branch that cannot run with the default settings may run with others.
    const dead = context.readings.flatMap(({ answer, isDead }) => (isDead ? answer.filter(isNamed) : []));
    this.found.definitions.push(...live, ...dead.filter(({ name }) => !names.has(stringOf(name) ?? "")));

    const openings = new Map<Node | undefined, Opening>();
    for (const { answer, root, isDead } of context.readings) {
      for (const definition of answer.filter((one) => !isNamed(one) && !one.isPresumed && !isDead)) {
        if (saysSomething(definition)) {
          this.found.definitions.push(definition);
          continue;
        }
        const source = missingSource(definition.name);
        openings.set(source, {
          source,
          definition,
          reread: (other) => (root ? context.reread(root, other).flat() : []),
        });
      }
    }
    for (const { root, source } of context.deadEnds) {
      openings.set(source, openings.get(source) ?? { source, reread: (other) => context.reread(root, other).flat() });
    }
    for (const opening of openings.values()) this.fill(opening, seed, names.size > 0);
  }

  private fill(opening: Opening, seed: Seed, hasTools: boolean): void {
    this.candidates ??= candidatesNear(this.module, this.evaluation);
    const presumed = presume(opening, this.candidates, namesOf(this.found.definitions), this.evaluation);
    this.found.definitions.push(...presumed);
    const isExplained = presumed.length > 0 || hasTools || !opening.definition;
    if (!isExplained) this.found.gaps.push({ node: seed.node, reason: RUN_TIME });
  }
}

export function findDefinitions(module: ModuleNode, evaluation: Evaluation): Found {
  const { calls, declared } = FORMS[module.language];
  const seeds = seedsIn(module, calls);
  const mounts = (seeds.length > 0 && evaluation.attempt(() => mountsNear(module, evaluation))) || [];
  const finder = new Finder(
    module,
    evaluation,
    mounts.some(({ prefix }) => prefix !== ""),
  );
  const { definitions, gaps } = finder.found;
  const attempt = (node: Node, search: () => void): void => {
    if (!evaluation.attempt(() => (search(), true))) gaps.push({ node, reason: TOO_COMPLEX });
  };
  for (const seed of seeds) attempt(seed.node, () => finder.follow(seed));
  for (const form of declared.filter(({ mark }) => mark.test(module.text))) {
    attempt(module, () => definitions.push(...form.find(module, evaluation)));
  }
  const mounted = definitions.map((definition) => {
    const prefix = prefixOf(definition.receiver, mounts);
    const { name } = definition;
    return prefix
      ? { ...definition, name: { ...concatenate([primitive(prefix), name]), trail: name.trail } }
      : definition;
  });
  return { definitions: mounted, gaps };
}
