// Gathers the definitions that one file hands to an SDK.
import type { DeadEnd } from "../../evaluate/callers.js";
import type { Evaluation } from "../../evaluate/evaluation.js";
import { awaitsCaller, missingSource } from "../../evaluate/origins.js";
import { stringOf } from "../../evaluate/values.js";
import type { ModuleNode, Node } from "../../ir/nodes.js";
import { locationOf } from "../../ir/traverse.js";
import type { Location } from "../../text/location.js";
import { isNamed, namesOf, type Definition } from "../definition.js";
import type { DeclaredForm } from "../sdks/form.js";
import { FORMS, GENERATES_TOOLS } from "../sdks/index.js";
import { amend } from "./amendments.js";
import { candidatesNear, type Candidate } from "./candidates.js";
import { readInContext } from "./contexts.js";
import { constructionOf, mounted, mountsNear, type Mount } from "./mounts.js";
import { underDefaultNames } from "./names.js";
import { presume, type Opening } from "./presume.js";
import { callsAround, passesOn, readCall, seedsIn, type Seed } from "./sites.js";

/** A registration that may hold more tools than were found. */
export interface Gap {
  readonly location: Location;
  readonly reason: string;
}

const RUN_TIME = "tools that are made at run time";
export const TOO_COMPLEX = "a registration that takes too long to work out";

/** A tool whose name is not known is still worth checking, if its own description is. */
function isDescribed({ description }: Definition): boolean {
  return description.kind === "text" && description.pieces.some(({ hole, text }) => !hole && /\w+ \w+/.test(text));
}

class Finder {
  readonly definitions: Definition[] = [];
  readonly unnamed: Definition[] = [];
  readonly gaps: Gap[] = [];
  private readonly openings: { opening: Opening; place?: Node }[] = [];

  constructor(
    private readonly module: ModuleNode,
    private readonly evaluation: Evaluation,
    private readonly mounts: readonly Mount[],
  ) {}

  /** Where servers are mounted under prefixes, a name is complete only with its server. */
  private isComplete(definition: Definition): boolean {
    const { receiver, isPresumed } = definition;
    const lacksServer = this.mounts.length > 0 && receiver && !constructionOf(receiver) && missingSource(receiver);
    return isPresumed === true || (isNamed(definition) && !lacksServer);
  }

  followCall(seed: Seed): void {
    const context = readInContext<Definition[]>(
      {
        seed: seed.node,
        calls: callsAround(seed),
        read: (call, frame) => readCall(seed, call, frame),
        isComplete: (found) => found.every((definition) => this.isComplete(definition)),
        awaitsCaller: (found) => found.some((one) => !one.isListed || awaitsCaller(one.name)),
      },
      this.evaluation,
    );
    const rereadFrom = (root: DeadEnd["root"] | undefined) => (other: Evaluation) =>
      root ? context.reread(root, other).flat() : [];
    const place = passesOn(seed) ? undefined : seed.node;
    const start = this.definitions.length;
    for (const { answer, root, isDead } of context.readings) if (!isDead) this.take(answer, rereadFrom(root), place);

    // A branch that cannot run with the default settings may run with others.
    const names = namesOf(this.definitions.slice(start));
    const dead = context.readings.flatMap(({ answer, isDead }) => (isDead ? answer.filter(isNamed) : []));
    this.definitions.push(...dead.filter(({ name }) => !names.has(stringOf(name) ?? "")));
    for (const { root, source } of context.deadEnds)
      this.openings.push({ opening: { source, reread: rereadFrom(root) } });
    if (context.isOverBudget) this.gaps.push({ location: locationOf(seed.node), reason: TOO_COMPLEX });
  }

  followDeclarations(form: DeclaredForm): void {
    const read = (evaluation: Evaluation): Definition[] => form.find(this.module, evaluation);
    const found = this.evaluation.attempt(() => read(this.evaluation));
    if (found) this.take(found, read, found[0]?.site);
    else this.gaps.push({ location: locationOf(this.module), reason: TOO_COMPLEX });
  }

  private take(found: readonly Definition[], reread: Opening["reread"], place: Node | undefined): void {
    for (const definition of found.flatMap(underDefaultNames)) {
      if (isNamed(definition) || (isDescribed(definition) && !definition.isPresumed)) {
        this.definitions.push(definition);
      } else if (!definition.isPresumed) {
        this.unnamed.push(definition);
        this.openings.push({ opening: { source: missingSource(definition.name), definition, reread }, place });
      }
    }
  }

  /** Last of all, so that a tool that was seen to be registered is never presumed. */
  fillOpenings(): void {
    let candidates: Candidate[] | undefined;
    const tried = new Set<Node | undefined>();
    for (const { opening, place } of this.openings) {
      if (tried.has(opening.source ?? place)) continue;
      tried.add(opening.source ?? place);
      const presumed = this.evaluation.attempt(() => {
        candidates ??= candidatesNear(this.module, this.evaluation);
        return presume(opening, candidates, namesOf(this.definitions), this.evaluation);
      });
      this.definitions.push(...(presumed ?? []));
      const hasTools = this.definitions.some(({ site }) => site === opening.definition?.site);
      if (place && !hasTools)
        this.gaps.push({ location: locationOf(place), reason: presumed ? RUN_TIME : TOO_COMPLEX });
    }
  }
}

function generatorsIn({ file, text, language }: ModuleNode): Gap[] {
  const match = language === "python" ? GENERATES_TOOLS.exec(text) : null;
  return match
    ? [{ location: { file, start: match.index, end: match.index + match[0].length }, reason: RUN_TIME }]
    : [];
}

export function findDefinitions(
  module: ModuleNode,
  evaluation: Evaluation,
): { definitions: Definition[]; gaps: Gap[] } {
  const { calls, declared } = FORMS[module.language];
  const seeds = seedsIn(module, calls);
  const mounts = seeds.length > 0 ? mountsNear(module, evaluation) : [];
  const finder = new Finder(module, evaluation, mounts);
  for (const seed of seeds) finder.followCall(seed);
  for (const form of declared) if (form.mark.test(module.text)) finder.followDeclarations(form);
  finder.fillOpenings();
  const amended = amend(finder.definitions, finder.unnamed, module, evaluation.project);
  return { definitions: amended.map((one) => mounted(one, mounts)), gaps: [...finder.gaps, ...generatorsIn(module)] };
}
