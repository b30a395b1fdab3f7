// Changes to data that a server keeps in memory between calls.
import { lineageOf } from "../../evaluate/classes.js";
import { evaluate } from "../../evaluate/evaluate.js";
import type { Frame } from "../../evaluate/frames.js";
import { usableOptions } from "../../evaluate/unions.js";
import type { AssignNode, CallNode, NameNode, Node } from "../../ir/nodes.js";
import { keyOf, lastNameOf, ownerOf } from "../../ir/traverse.js";
import type { Strength } from "../evidence.js";
import * as sense from "../words/vocabulary/senses.js";
import type { Sense } from "../words/vocabulary/senses.js";
import { HARMLESS, UNCLEAR, type Reading } from "./call.js";
import { isMachinery } from "./incidental.js";
import { apiOf } from "./operands.js";
import { atMost, reaching } from "./senses.js";
import { isFromCaller } from "./sketches.js";
import { initializerOf, namesOf } from "./syntax.js";

const MAX_ALIASES = 3;

/** Storing under a key may add an entry or replace one. */
const STORES: Sense = sense.MAY_SAVE;

const CHANGES: ReadonlyMap<string, Sense> = new Map([
  ...["push", "unshift", "append", "extend", "insert"].map((name) => [name, sense.CREATES] as const),
  ["add", sense.ENSURES],
  ["setdefault", sense.ENSURES],
  ...["delete", "%delete", "remove", "discard", "clear", "splice", "pop", "shift"].map(
    (name) => [name, sense.DELETES] as const,
  ),
  ["set", STORES],
  ["update", sense.SETS],
]);

/** Whether a frame belongs to this call of the tool, so that its variables end with it. */
export type IsPassing = (frame: Frame | undefined) => boolean;

function rootOf(node: Node): NameNode | undefined {
  if (node.kind === "member") return rootOf(node.object);
  if (node.kind === "call")
    return /^(?:get|find|setdefault)$/.test(lastNameOf(node) ?? "") ? rootOf(node.callee) : undefined;
  return node.kind === "name" ? node : undefined;
}

/** Whether it is something of a dependency's, such as a client, and so not plain data. */
function isForeign(node: Node, frame: Frame): boolean {
  return usableOptions(evaluate(node, frame)).some((option) => /^(?!collections|json|JSON)./.test(apiOf(option) ?? ""));
}

/** The names that lead to the place, if it outlives the call. */
function lastingNames(place: Node, frame: Frame, isPassing: IsPassing, aliases = MAX_ALIASES): string[] | undefined {
  const root = rootOf(place);
  if (!root) return undefined;
  const names = namesOf(place);
  if (root.name === "this" || root.name === "self") {
    const [self] = usableOptions(evaluate(root, frame));
    if (self?.kind !== "instance" || isPassing(self.args?.frame)) return undefined;
    return isMachinery(self.of.node.name ?? "") ? undefined : names.slice(1);
  }
  const { binding } = root;
  if (!binding) return undefined;
  if (!isPassing(frame.find(binding.owner))) return names;
  const source = aliases > 0 && place !== root ? initializerOf(binding) : undefined;
  const lasting = source && lastingNames(source, frame, isPassing, aliases - 1);
  return lasting && !isForeign(source, frame) ? lasting : undefined;
}

function isServedData(place: Node, frame: Frame, isPassing: IsPassing): boolean {
  const names = lastingNames(place, frame, isPassing);
  return (
    names !== undefined && !names.some(isMachinery) && !(place.kind === "member" && isForeign(place.object, frame))
  );
}

function isOnToolObject(place: Node, frame: Frame): boolean {
  const root = rootOf(place);
  if (root?.name !== "this" && root?.name !== "self") return false;
  return usableOptions(evaluate(root, frame)).some(
    (self) => self.kind === "instance" && lineageOf(self.of).classes.some(({ node }) => node.name?.endsWith("Tool")),
  );
}

/**
 * Memory is a tool's only store in few servers, so a change to it is never more than a fair sign. The fields of the
 * tool's own object mostly carry a call's state from one method to the next.
 */
function kept(meaning: Sense, place: Node, frame: Frame, strength: Strength = "fair"): Reading {
  const limit = isOnToolObject(place, frame) ? "weak" : strength;
  return { sense: reaching("closed", atMost(limit, meaning)), isCertain: true };
}

/** What the caller did not give is a remembered answer, or a variable that is filled on first use. */
export function readAssignment({ target, value }: AssignNode, frame: Frame, isPassing: IsPassing): Reading {
  if (!isServedData(target, frame, isPassing)) return HARMLESS;
  const isKeyed = target.kind === "member" && target.computed;
  if (isFromCaller(value, frame)) return kept(isKeyed ? STORES : sense.CHANGES, target, frame);
  return target.kind === "member" || value.kind === "list" ? UNCLEAR : HARMLESS;
}

/** A queue is mostly a server's own machinery, but not when what is taken from it is the answer. */
function handsOutOfQueue(call: CallNode, place: Node, frame: Frame, isPassing: IsPassing): boolean {
  if (call.parent?.kind !== "exit" || !/^(?:shift|pop)$/.test(lastNameOf(call) ?? "")) return false;
  return /queue$/i.test(lastingNames(place, frame, isPassing)?.at(-1) ?? "");
}

/** For a call that is known to be made on a plain collection. */
export function readCollectionCall(call: CallNode, frame: Frame, isPassing: IsPassing): Reading {
  const { callee, args } = call;
  const meaning = CHANGES.get(callee.kind === "member" ? (keyOf(callee) ?? "") : (lastNameOf(callee) ?? ""));
  const place = callee.kind === "member" ? callee.object : args[0];
  if (place && handsOutOfQueue(call, place, frame, isPassing)) return kept(sense.CONSUMES, place, frame);
  if (!meaning || !place || !isServedData(place, frame, isPassing) || isForeign(place, frame)) return HARMLESS;
  // A store's own `get` drops an entry only when that has expired.
  const owner = ownerOf(call);
  if (owner.kind === "function" && /^_*(?:get|has)$/.test(owner.name ?? "")) return UNCLEAR;
  // A set of the caller's keys is most often a note of what has been seen.
  if (meaning === sense.ENSURES) return UNCLEAR;
  const given = meaning === STORES ? args.slice(1) : args;
  if (given.some((argument) => isFromCaller(argument, frame))) return kept(meaning, place, frame);
  return meaning === sense.DELETES ? kept(meaning, place, frame, "weak") : UNCLEAR;
}
