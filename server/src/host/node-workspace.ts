import type { Overrides } from "../config/config.js";
import { Workspace } from "../project/workspace.js";
import { NodeHost } from "./node-host.js";
import { loadParser, loadParserForOneRun } from "./parsers.js";

export interface NodeWorkspaceOptions {
  readonly overrides?: Overrides;
  /** Nothing outside this folder is read, wherever a link or an import leads. */
  readonly confinedTo?: string;
  /** The process stays and checks again and again, so it pays to optimise the parsers. */
  readonly isLongLived?: boolean;
}

export function createNodeWorkspace({ overrides, confinedTo, isLongLived }: NodeWorkspaceOptions = {}): Workspace {
  return new Workspace(new NodeHost(confinedTo), isLongLived ? loadParser : loadParserForOneRun, overrides);
}
