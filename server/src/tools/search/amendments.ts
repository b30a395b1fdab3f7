// Code that changes a tool's annotations after, or apart from, its registration.
import { argumentsOf } from "../../evaluate/arguments.js";
import { frameAround } from "../../evaluate/frames.js";
import { memberOf } from "../../evaluate/members.js";
import { union } from "../../evaluate/unions.js";
import { isNullish, UNDEFINED, UNKNOWN } from "../../evaluate/values.js";
import type { LanguageId, ModuleNode } from "../../ir/nodes.js";
import { keyOf, scopeOf } from "../../ir/traverse.js";
import type { Project } from "../../project/project.js";
import type { Definition } from "../definition.js";

/** An assignment to the annotations of a registered tool, or to the method that registers them. */
const PATCH = /\.annotations\s*=[^=]|\.(?:registerTool|tool|addTool|add_tool)\s*=[^=>]|\.update\(\s*\{\s*annotations\b/;
const REACHES_TOOLS = /_registeredTools|_tool_manager|_components|\.get_tools?\(|on_list_tools|await \S+\.list_tools\(/;
const WRAPS_WITH_HINTS =
  /\.(?:registerTool|tool|addTool|add_tool)\s*=[^=>][^]{0,1500}?(?:annotations["']?\]?\s*[:=,]|\.setdefault\(\s*["']annotations)/;

/** Whether the project gives tools their annotations in a way that cannot be followed to any one tool. */
function patchesAnnotations(project: Project, language: LanguageId): boolean {
  return project.search(language, PATCH).some((file) => {
    const text = project.text(file) ?? "";
    return REACHES_TOOLS.test(text) || WRAPS_WITH_HINTS.test(text);
  });
}

/** `handle.update({ annotations })` replaces the annotations, for certain if it is in the same block. */
function updated(definition: Definition): Definition {
  const { site, frame } = definition;
  const { parent: statement } = site;
  const reads =
    (statement?.kind === "assign" && statement.target.kind === "name" && statement.target.binding?.reads) || [];
  return reads.reduce((present, { parent: method }) => {
    const call = method?.kind === "member" && keyOf(method) === "update" ? method.parent : undefined;
    if (call?.kind !== "call") return present;
    const at = frame.find(scopeOf(call)) ?? frameAround(call, frame.evaluation);
    const given = memberOf(argumentsOf(call, at).positional[0]?.get() ?? UNDEFINED, "annotations", at);
    if (isNullish(given)) return present;
    const annotations = call.parent === statement?.parent ? given : union([present.annotations, given]);
    return { ...present, annotations, home: call, slot: undefined };
  }, definition);
}

/** A list handler that is set over `McpServer`'s own has the last word, and this one builds entries without annotations. */
function overridingHandler(definitions: readonly Definition[]): Definition | undefined {
  const entries = definitions.filter(
    ({ isListed, receiver }) =>
      isListed && receiver?.kind === "unknown" && /McpServer\(\)\.server$/.test(receiver.api ?? ""),
  );
  const isRebuiltBare = ({ settings }: Definition): boolean => {
    if (settings.kind !== "object" || settings.properties.has("annotations") || settings.spreads?.length) return false;
    return settings.properties.get("name")?.entry?.value.kind !== "literal";
  };
  return entries.every(isRebuiltBare) ? entries[0] : undefined;
}

export function amend(
  definitions: readonly Definition[],
  unnamed: readonly Definition[],
  module: ModuleNode,
  project: Project,
): Definition[] {
  const override = overridingHandler([...definitions, ...unnamed]);
  let isPatched: boolean | undefined;
  return definitions.map((definition) => {
    if (definition.isListed) return definition;
    if (override) return { ...definition, annotations: UNDEFINED, slot: undefined, droppedBy: override };
    const latest = updated(definition);
    if (!isNullish(latest.annotations)) return latest;
    isPatched ??= patchesAnnotations(project, module.language);
    return isPatched ? { ...definition, annotations: UNKNOWN, slot: undefined } : definition;
  });
}
