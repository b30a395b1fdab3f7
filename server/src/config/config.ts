import type { Teaching } from "../effects/evidence.js";
import { PROFILES, type ProfileName } from "../rules/profiles.js";
import type { Rule, RuleLevel } from "../rules/rule.js";

export const CONFIG_FILE_NAME = "truehint.json";

export interface Config {
  readonly profile: ProfileName;
  readonly rules: Readonly<Record<string, RuleLevel>>;
  /** Globs, relative to the folder of the config file. */
  readonly exclude: readonly string[];
  readonly effects: Teaching;
}

export const DEFAULT_CONFIG: Config = {
  profile: "recommended",
  rules: {},
  exclude: [],
  effects: { calls: {}, words: {} },
};

/** From the command line or the editor's settings. */
export interface Overrides {
  readonly profile?: ProfileName;
  readonly rules?: Readonly<Record<string, RuleLevel>>;
}

export function withOverrides(config: Config, overrides: Overrides = {}): Config {
  return { ...config, profile: overrides.profile ?? config.profile, rules: { ...config.rules, ...overrides.rules } };
}

export function levelOf(rule: Rule, config: Pick<Config, "profile" | "rules">): RuleLevel {
  return config.rules[rule.id] ?? PROFILES[config.profile].rules[rule.id] ?? rule.severity;
}
