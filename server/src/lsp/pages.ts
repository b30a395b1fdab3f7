import { realpathSync } from "node:fs";
import path from "node:path";
import { pathToFileURL } from "node:url";

let folder: string | undefined;

/** A rule's page as it ships in the package, which needs no network. */
export function rulePageUri(rule: string): string {
  // The running script is in dist/, and may have been started through a link in a bin folder.
  folder ??= pathToFileURL(path.join(realpathSync(process.argv[1] ?? "."), "..", "..", "docs", "rules")).href;
  return `${folder}/${rule}.md`;
}
