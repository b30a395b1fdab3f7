import { commands, Uri, window, workspace } from "vscode";

/** Opens a rule's page, which ships with the extension. Without a known rule it asks which. */
export async function explain(extensionUri: Uri, rule?: string): Promise<void> {
  const folder = Uri.joinPath(extensionUri, "docs", "rules");
  const files = await workspace.fs.readDirectory(folder);
  const rules = files.map(([name]) => name.replace(/\.md$/, "")).filter((name) => name !== "README");
  const chosen =
    rules.find((name) => name === rule) ?? (await window.showQuickPick(rules, { title: "Explain a rule" }));
  if (chosen) await commands.executeCommand("markdown.showPreviewToSide", Uri.joinPath(folder, `${chosen}.md`));
}
