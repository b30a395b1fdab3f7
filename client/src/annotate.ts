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

/** Shows the hints for one file, or for the workspace, in the refactor preview. */
export async function annotate(server: Server, uri?: Uri): Promise<void> {
  const plan = await withScanProgress((options) =>
    server.request("truehint/annotate", { uri: uri?.toString() }, options),
  );
  if (!plan) return;
  if (plan.annotated === 0) {
    void report(plan, "There are no hints to add or correct.");
    return;
  }
  const edit = await server.running.protocol2CodeConverter.asWorkspaceEdit(plan.edit);
  const wasApplied = await preview(edit);
  if (wasApplied && plan.undecided + plan.skipped > 0) void report(plan, "The hints are written.");
}

/** The preview opens grouped by file, which hides the effects, and its groups have no check box. */
async function preview(edit: WorkspaceEdit): Promise<boolean> {
  let isOpen = true;
  const outcome = Promise.resolve(workspace.applyEdit(edit, { isRefactoring: true })).finally(() => (isOpen = false));
  if (edit.size > 1)
    void window.showInformationMessage("To tick a whole group, select it and press Space. Then choose Apply.");
  for (const pause of REGROUP_PAUSES_MS) {
    await Promise.race([outcome, delay(pause)]);
    if (isOpen) await commands.executeCommand("refactorPreview.groupByType");
  }
  return outcome;
}

async function report({ undecided, skipped }: AnnotationPlan, outcome: string): Promise<void> {
  if (undecided + skipped === 0) {
    await window.showInformationMessage(outcome);
    return;
  }
  const sentences = [
    undecided > 0 ? `${count(undecided, "tool")} still ${undecided === 1 ? "needs" : "need"} your decision.` : outcome,
  ];
  if (skipped > 0) sentences.push(`${count(skipped, "file")} could not be fully checked.`);
  if (await window.showInformationMessage(sentences.join(" "), "Show Tools")) {
    await commands.executeCommand("truehint.tools.focus");
  }
}

export async function applySafeFixes(uri: Uri): Promise<void> {
  const kind = CodeActionKind.Empty.append(FIX_ALL_KIND).value;
  const start = new Range(0, 0, 0, 0);
  const [action] = await commands.executeCommand<CodeAction[]>("vscode.executeCodeActionProvider", uri, start, kind);
  if (action?.edit) await workspace.applyEdit(action.edit);
  else window.setStatusBarMessage("TrueHint has no safe fixes for this file.", 4000);
}
