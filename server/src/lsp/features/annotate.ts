import type { ChangeAnnotation } from "vscode-languageserver";
import { EFFECT_FACTS } from "../../explain/effects.js";
import { leadingEffect } from "../../explain/reasons.js";
import { annotateTool } from "../../fixes/annotate.js";
import { combineFixes } from "../../fixes/combine.js";
import { editKey, EditSet } from "../../fixes/edit-set.js";
import type { CheckedTool } from "../../rules/finding.js";
import { groupBy } from "../../support/collections.js";
import { applyEdits } from "../../text/edits.js";
import type { Location, TextEdit } from "../../text/location.js";
import { capitalized, count } from "../../text/prose.js";
import type { AnnotationPlan } from "../protocol.js";
import type { LabelledEdit, Snapshot } from "../snapshot.js";

const SHARED = "shared";

interface Proposal {
  readonly checked: CheckedTool;
  readonly group: string;
  readonly edits: readonly TextEdit[];
}

/** Every hint that the evidence settles, as one edit whose changes are grouped by effect for a person to confirm. */
export function planAnnotations(snapshot: Snapshot): AnnotationPlan {
  const taken = new EditSet();
  const proposals = snapshot.report.tools
    .map((checked) => ({ checked, group: groupOf(checked), edits: editsFor(snapshot, checked) }))
    .filter(({ edits }) => edits.length > 0 && taken.add(edits));

  const edits = labelledEdits(proposals);

  const annotated = new Set(proposals.map(({ checked }) => checked.tool));
  const atFault = snapshot.report.findings.flatMap(({ tool, severity }) => (tool && severity !== "info" ? [tool] : []));
  return {
    edit: {
      ...snapshot.workspaceEdit(edits),
      ...(snapshot.client.annotatesEdits && { changeAnnotations: annotationsFor(proposals, edits) }),
    },
    annotated: annotated.size,
    undecided: new Set(atFault.filter((tool) => !annotated.has(tool))).size,
    skipped: snapshot.report.skipped.length,
  };
}

/** A change that needs confirmation starts out unticked, and is listed first. */
function annotationsFor(
  proposals: readonly Proposal[],
  edits: readonly LabelledEdit[],
): Record<string, ChangeAnnotation> {
  // The preview opens only for an edit in which something needs confirmation.
  const areAllWrites = proposals.every(isFirmWrite);
  const annotations: Record<string, ChangeAnnotation> = {};
  for (const [group, members] of groupBy(proposals, (proposal) => proposal.group)) {
    annotations[group] = {
      label: `${group} (${count(members.length, "tool")})`,
      description: namesOf(members),
      needsConfirmation: areAllWrites || !members.every(isFirmWrite),
    };
  }
  // It starts out ticked, since an unused import does no harm and a missing one does.
  if (edits.some(({ annotationId }) => annotationId === SHARED))
    annotations[SHARED] = { label: "Needed by several tools" };
  return annotations;
}

/** Reads and guesses are what a person must look at: clients run a read-only tool without asking. */
function isFirmWrite({ checked }: Proposal): boolean {
  const effect = leadingEffect(checked.verdict);
  return effect?.confidence === "firm" && effect.kind !== "read";
}

function groupOf({ verdict }: CheckedTool): string {
  const effect = leadingEffect(verdict);
  if (!effect) return "Other corrections";
  const { label } = EFFECT_FACTS[effect.kind];
  return effect.confidence === "firm" ? capitalized(label) : `Probably ${label}`;
}

function editsFor(snapshot: Snapshot, checked: CheckedTool): readonly TextEdit[] {
  const fixes = combineFixes(snapshot.findingsOf(checked.tool), { unsafe: true });
  const edits = fixes.length > 0 ? fixes : (annotateTool(checked)?.fix.edits ?? []);
  const { extent, annotations } = checked.tool;
  if (![extent, ...edits].every((place) => snapshot.isIntact(place))) return [];
  return joinedWithin(snapshot, extent, annotations ? joinedWithin(snapshot, annotations, edits) : edits);
}

/** Each edit has a check box of its own in the preview, and half of a tool's edits would break its code. */
function joinedWithin(snapshot: Snapshot, region: Location, edits: readonly TextEdit[]): readonly TextEdit[] {
  const { file } = region;
  const inside = edits.filter((edit) => edit.file === file && region.start <= edit.start && edit.end <= region.end);
  if (inside.length < 2) return edits;
  const start = Math.min(...inside.map((edit) => edit.start));
  const end = Math.max(...inside.map((edit) => edit.end));
  const text = applyEdits(snapshot.analysedText(file)?.slice(0, end) ?? "", inside).slice(start);
  return [{ file, start, end, text }, ...edits.filter((edit) => !inside.includes(edit))];
}

function labelledEdits(proposals: readonly Proposal[]): LabelledEdit[] {
  const edits = new Map<string, LabelledEdit>();
  for (const { group, edits: own } of proposals) {
    for (const edit of own) {
      const key = editKey(edit);
      edits.set(key, { ...edit, annotationId: edits.has(key) ? SHARED : group });
    }
  }
  return [...edits.values()];
}

function namesOf(proposals: readonly Proposal[]): string {
  return proposals.flatMap(({ checked }) => checked.tool.name ?? []).join(", ");
}
