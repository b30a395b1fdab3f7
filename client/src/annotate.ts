import { setTimeout as delay } from "node:timers/promises";
import {
  CodeActionKind,
  commands,
  Range,
  window,
  workspace,
  type CodeAction,
  type Uri,
  type WorkspaceEdit,
} from "vscode";
import { FIX_ALL_KIND, type AnnotationPlan } from "../../server/src/lsp/protocol.js";
import { count } from "../../server/src/text/prose.js";
import { withScanProgress } from "./scan.js";
import type { Server } from "./server.js";

/** Nothing says when the preview has opened, so it is asked to regroup after each of these pauses. */
const REGROUP_PAUSES_MS = [50, 250, 1000];

const REVIEW = "Review Them";
const SHOW_TOOLS = "Show Tools";

/** Shows the hints for one file, or for the workspace, in the refactor preview. */
export async function annotate(server: Server, uri?: Uri): Promise<void> {
  const makePlan = (): Promise<AnnotationPlan | undefined> =>
    withScanProgress((options) => server.request("truehint/annotate", { uri: uri?.toString() }, options));

  let plan = await makePlan();
  const hasChanges = plan !== undefined && plan.annotated > 0;
  if (plan && hasChanges) {
    const wasApplied = await preview(await server.running.protocol2CodeConverter.asWorkspaceEdit(plan.edit));
    // Only a second look tells which changes were ticked.
    plan = wasApplied ? await makePlan() : undefined;
  }
  const allDone = hasChanges ? "The hints are written." : "There are no hints to add or correct.";
  if (plan) void reportRest(plan, allDone, () => annotate(server, uri));
}

/** The preview opens grouped by file, which hides the effects, and its groups have no check box. */
async function preview(edit: WorkspaceEdit): Promise<boolean> {
  let isOpen = true;
  const outcome = Promise.resolve(workspace.applyEdit(edit, { isRefactoring: true })).finally(() => (isOpen = false));
  if (edit.size > 1) void window.showInformationMessage("Select a group and press Space to tick all of it.");
  for (const pause of REGROUP_PAUSES_MS) {
    await Promise.race([outcome, delay(pause)]);
    if (isOpen) await commands.executeCommand("refactorPreview.groupByType");
  }
  return outcome;
}

async function reportRest(plan: AnnotationPlan, allDone: string, review: () => Promise<void>): Promise<void> {
  const { annotated, undecided, skipped } = plan;
  const sentences = [
    annotated > 0 && `The hints for ${count(annotated, "tool")} are not written yet.`,
    undecided > 0 && `${count(undecided, "tool")} still ${undecided === 1 ? "needs" : "need"} your decision.`,
    skipped > 0 && `${count(skipped, "file")} could not be fully checked.`,
  ].filter(Boolean);
  const buttons = [...(annotated > 0 ? [REVIEW] : []), ...(undecided + skipped > 0 ? [SHOW_TOOLS] : [])];
  const chosen = await window.showInformationMessage(sentences.join(" ") || allDone, ...buttons);
  if (chosen === REVIEW) await review();
  if (chosen === SHOW_TOOLS) await commands.executeCommand("truehint.tools.focus");
}

export async function applySafeFixes(uri: Uri): Promise<void> {
  const kind = CodeActionKind.Empty.append(FIX_ALL_KIND).value;
  const start = new Range(0, 0, 0, 0);
  const [action] = await commands.executeCommand<CodeAction[]>("vscode.executeCodeActionProvider", uri, start, kind);
  if (action?.edit) await workspace.applyEdit(action.edit);
  else window.setStatusBarMessage("TrueHint has no safe fixes for this file.", 4000);
}
