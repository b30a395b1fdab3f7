import type { Project } from "../../project/project.js";
import type { Tool } from "../tool.js";

export function discoverMindStudioTools(manifest: string, project: Project): Tool[] {
  project.module(manifest);
  return [];
}
