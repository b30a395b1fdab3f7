// The edits that give one tool other hints, or the reason why there are none.
import { isNullish, stepsOf, stringOf } from "../../evaluate/values.js";
import type { ModuleNode, Node } from "../../ir/nodes.js";
import { keyOf, locationOf, moduleOf } from "../../ir/traverse.js";
import { editorFor } from "../../languages/editor.js";
import type { Settings, Slot } from "../../languages/language.js";
import type { TextEdit } from "../../text/location.js";
import { code } from "../../text/prose.js";
import { HINT_NAMES, spell, type HintName, type HintValues, type Spelling } from "../hints.js";
import { intendedHint } from "../misspelling.js";
import { isBelow } from "../sdks/dialects.js";
import type { HintChange, HintEdit, Obstacle } from "../tool.js";
import { annotationObjects, propertyFor, statedHints } from "./hints.js";
import { typeEdits } from "./own-types.js";
import { Slots, type Target } from "./slots.js";
import { valuesBesideName, type Subject } from "./subject.js";

function moduleAt(slot: Slot): ModuleNode {
  return moduleOf("node" in slot ? slot.node : slot.kind === "property" ? slot.holder : slot.call);
}

function settingsFor({ hints, title }: HintChange, spelling: Spelling): Settings {
  const entries = HINT_NAMES.flatMap((hint) => (hint in hints ? [[spell(hint, spelling), hints[hint]]] : []));
  return Object.fromEntries(title === undefined ? entries : [["title", title], ...entries]) as Settings;
}

function oldSdk({ dialect: { floor }, definition: { frame } }: Subject): Obstacle | undefined {
  const { project } = frame.evaluation;
  if (!floor || !isBelow(project, frame.module.file, floor)) return undefined;
  const advice = `Upgrade ${code(floor.package)} to ${floor.version} or later first: the version in use cannot take hints in this form.`;
  return { kind: "old-sdk", advice };
}

export function obstacleFor(subject: Subject): Obstacle {
  const { annotations, settings, site, isListed } = subject.definition.droppedBy ?? subject.definition;
  if (!isNullish(annotations)) {
    const source = annotations.node ?? annotations.trail?.node ?? site;
    const advice =
      "Its hints are worked out by code that other tools share, so change what that code gives for this tool.";
    return { kind: "computed", advice, location: locationOf(source) };
  }
  const cause = settings.node ?? site;
  const location = locationOf(cause.kind === "call" ? cause.callee : cause);
  if (subject.territory.isShared || valuesBesideName(subject).length === 0) {
    const advice = "One piece of code registers several tools here, so the hints have to be chosen there.";
    return { kind: "computed", advice, location };
  }
  const advice = `Pass \`annotations\` on in the ${isListed ? "list handler" : "code that registers it"}.`;
  return { kind: "dropped", advice, location };
}

/** New annotations that stand in for the present ones have to repeat them. */
function withPresent(subject: Subject, change: HintChange): HintChange | undefined {
  const stated = Object.entries(statedHints(subject)).map(([hint, { value }]) => [hint, value] as const);
  const title = annotationObjects(subject)[0]?.properties.get("title")?.value.get();
  const isKnown = stated.every(([, value]) => value !== "unknown") && (!title || isNullish(title) || stringOf(title));
  const hints = { ...(Object.fromEntries(stated) as HintValues), ...change.hints };
  return isKnown ? { hints, title: change.title ?? stringOf(title) } : undefined;
}

function fill(subject: Subject, target: Target, change: HintChange, remove: readonly Node[]): TextEdit[] | undefined {
  const { slot, replaces } = target;
  const { dialect, definition } = subject;
  const whole = replaces ? withPresent(subject, change) : change;
  if (!whole) return undefined;
  const spelling = (slot.kind === "reference" && slot.holds === "model" && dialect.fields) || subject.spelling;
  const { annotations } = definition;
  const form = annotations.kind === "object" && replaces ? (annotations.model ? "model" : "object") : dialect.form;
  const module = moduleAt(slot);
  if (remove.some((node) => moduleOf(node) !== module)) return undefined;
  const settings = settingsFor(whole, spelling);
  const edits = editorFor(module).set({ slot, settings, form, remove });
  return edits.length > 0 ? [...edits, ...typeEdits(definition.frame.evaluation.project, module, slot, settings)] : [];
}

/**
 * For a wrapper that copies hints one by one, as in `readOnlyHint: tool.readOnly`. Only a key that is named
 * after the hint is touched: a flag such as `writes` may also decide who can call the tool.
 */
function editSources(subject: Subject, { hints, title }: HintChange): TextEdit[] | undefined {
  const [object, ...others] = annotationObjects(subject);
  if (!object || others.length > 0 || title !== undefined) return undefined;
  const slots = new Slots(subject);
  let holder: Extract<Slot, { kind: "property" }>["holder"] | undefined;
  let path: readonly string[] = [];
  const settings: Record<string, boolean> = {};
  for (const [hint, wanted] of Object.entries(hints) as [HintName, boolean][]) {
    const value = propertyFor(object, hint, subject.dialect.reads)?.value.get();
    const entry = value && stepsOf(value).at(-1)?.node.parent;
    const absent = slots.atAbsence(value?.absence);
    const own = entry?.kind === "entry" && subject.territory.holds(entry) ? entry : undefined;
    const key = absent?.kind === "property" ? absent.path.at(-1) : own && keyOf(own);
    const at = absent?.kind === "property" ? absent.holder : own?.parent;
    if (!key || intendedHint(key) !== hint || (at?.kind !== "object" && at?.kind !== "call")) return undefined;
    if (holder && holder !== at) return undefined;
    holder = at;
    path = absent?.kind === "property" ? absent.path.slice(0, -1) : [];
    settings[key] = wanted;
  }
  return (
    holder && editorFor(moduleOf(holder)).set({ slot: { kind: "property", holder, path }, settings, form: "object" })
  );
}

export function editHints(subject: Subject, change: HintChange, remove: readonly Node[] = []): HintEdit {
  const tooOld = oldSdk(subject);
  if (tooOld) return { obstacle: tooOld };
  const target = new Slots(subject).forKeys(Object.keys(settingsFor(change, subject.spelling)));
  const edits = target ? fill(subject, target, change, remove) : remove.length === 0 && editSources(subject, change);
  return edits ? { edits } : { obstacle: obstacleFor(subject) };
}
