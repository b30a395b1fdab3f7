import { levelOf, type Config } from "../config/config.js";
import type { Directive } from "../config/directives.js";
import { judge } from "../effects/judge.js";
import type { Verdict } from "../effects/verdict.js";
import { withSharedRepairsGraded } from "../fixes/repairs.js";
import type { Tool } from "../tools/tool.js";
import { CONFIGURABLE_RULES, RULES } from "./catalog.js";
import { checkTool, toFinding } from "./check-tool.js";
import { idleDirectives, unusedIgnore } from "./checks/unused-ignore.js";
import type { CheckedTool, Finding, Report, SkippedFile } from "./finding.js";
import { guarded } from "./guard.js";
import { applyDirectives } from "./ignoring.js";
import { PROFILES, suggestUnder } from "./profiles.js";
import type { ServerContext } from "./rule.js";

export interface LintInput {
  /** All the tools of each file whose directives are given, or its comments will look unused. */
  readonly tools: readonly Tool[];
  readonly config: Config;
  readonly directives?: readonly Directive[];
  /** The servers to check, by default those of `tools`. A server's tools may be spread over many files. */
  readonly servers?: readonly ServerContext[];
}

const NO_VERDICT: Verdict = { effects: [], suggested: {}, asksUser: false };

export function lint({ tools, config, directives = [], servers = serversOf(tools) }: LintInput): Report {
  const skipped: SkippedFile[] = [];
  const checked = tools.map((tool) => judged(tool, config, skipped));
  const results = checked.map((tool) => checkTool(tool, config));
  skipped.push(...results.flatMap((result) => result.skipped));

  const all = [
    ...withSharedRepairsGraded(results.flatMap((result) => result.findings)),
    ...servers.flatMap((server) => checkServer(server, config, skipped)),
  ];
  const { kept, used } = applyDirectives(all, directives);

  const level = levelOf(unusedIgnore, config);
  const levels = new Map(CONFIGURABLE_RULES.map((rule) => [rule.id, levelOf(rule, config)]));
  const idle =
    level === "off"
      ? []
      : idleDirectives(directives, used, levels).map((problem) => toFinding(unusedIgnore, level, problem));
  return { tools: checked, findings: [...kept, ...idle].sort(byPosition), skipped };
}

function judged(tool: Tool, config: Config, skipped: SkippedFile[]): CheckedTool {
  const step = { what: `reading ${tool.name ?? "a tool"}`, file: tool.location.file };
  const verdict = guarded(step, skipped, () => judge(tool, config.effects)) ?? NO_VERDICT;
  return { tool, verdict, suggested: suggestUnder(PROFILES[config.profile], verdict) };
}

export function serversOf(tools: readonly Tool[]): ServerContext[] {
  const servers = new Map<string, ServerContext>();
  for (const { server } of tools) {
    if (server) servers.set(server.id, { server, toolCount: (servers.get(server.id)?.toolCount ?? 0) + 1 });
  }
  return [...servers.values()];
}

function checkServer(context: ServerContext, config: Config, skipped: SkippedFile[]): Finding[] {
  return RULES.flatMap((rule) => {
    const level = levelOf(rule, config);
    if (level === "off" || !rule.checkServer) return [];
    const step = { what: `the rule ${rule.id}`, file: context.server.location.file };
    const problems = guarded(step, skipped, () => rule.checkServer?.(context)) ?? [];
    return problems.map((problem) => toFinding(rule, level, problem));
  });
}

function byPosition({ location: a }: Finding, { location: b }: Finding): number {
  if (a.file !== b.file) return a.file < b.file ? -1 : 1;
  return a.start - b.start;
}
