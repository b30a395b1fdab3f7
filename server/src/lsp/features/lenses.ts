import type { CodeLens } from "vscode-languageserver";
import { lensSummary } from "../../explain/summary.js";
import { groupBy } from "../../support/collections.js";
import { excerpt } from "../../text/prose.js";
import type { Document } from "../document.js";
import { CLIENT_COMMANDS } from "../protocol.js";
import type { Snapshot } from "../snapshot.js";
import { identify } from "./summaries.js";

/** What a lens runs in an editor that does not have the extension's page. */
export const DESCRIBE_COMMAND = "truehint.describeTool";

export function lensesFor(snapshot: Snapshot, { file }: Document): CodeLens[] {
  const command = snapshot.client.isExtension ? CLIENT_COMMANDS.showTool : DESCRIBE_COMMAND;
  const lenses = identify(snapshot, snapshot.toolsIn(file)).flatMap(({ id, checked }) => {
    const { start } = snapshot.rangeOf(checked.tool.extent) ?? {};
    return start ? [{ id, start, summary: lensSummary(checked) }] : [];
  });
  return [...groupBy(lenses, ({ start }) => start.line).values()].flatMap((onLine) =>
    onLine.map(({ id, start, summary }) => ({
      range: { start, end: start },
      command: { title: onLine.length > 1 ? `${labelOf(id.name)}: ${summary}` : summary, command, arguments: [id] },
    })),
  );
}

/** VS Code draws `$(name)` in a lens as an icon. */
function labelOf(name: string | null): string {
  return excerpt(name ?? "unnamed").replaceAll("$(", "$ (");
}
