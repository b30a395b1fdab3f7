// What truehint.json may hold. Validation and the JSON schema both follow from this one description.
import { EFFECT_KINDS } from "../effects/evidence.js";
import { CONFIGURABLE_RULES } from "../rules/catalog.js";
import { PROFILE_NAMES, PROFILES } from "../rules/profiles.js";
import { RULE_LEVELS } from "../rules/rule.js";

export type Shape = { readonly description?: string } & (
  | { readonly kind: "text" }
  | {
      readonly kind: "choice";
      readonly noun: string;
      readonly values: readonly string[];
      readonly meanings?: readonly string[];
    }
  | { readonly kind: "list"; readonly item: Shape }
  | { readonly kind: "record"; readonly noun: string; readonly fields: Readonly<Record<string, Shape>> }
  | { readonly kind: "map"; readonly value: Shape }
);

const EFFECT: Shape = { kind: "choice", noun: "an effect", values: EFFECT_KINDS };

const RULE_FIELDS = CONFIGURABLE_RULES.map((rule): [string, Shape] => [
  rule.id,
  { kind: "choice", noun: "a severity", values: RULE_LEVELS, description: rule.summary },
]);

export const CONFIG_SHAPE: Shape = {
  kind: "record",
  noun: "a setting",
  description: "Settings for TrueHint, which checks the hints on MCP tools.",
  fields: {
    $schema: { kind: "text", description: "The path of this schema, for editors that do not find it themselves." },
    profile: {
      kind: "choice",
      noun: "a profile",
      description: "How strictly the hints are read.",
      values: PROFILE_NAMES,
      meanings: PROFILE_NAMES.map((name) => PROFILES[name].summary),
    },
    rules: {
      kind: "record",
      noun: "a rule",
      description: "Severities that replace those of the profile.",
      fields: Object.fromEntries(RULE_FIELDS),
    },
    exclude: {
      kind: "list",
      description: "Globs for files whose tools are not checked, relative to the folder of this file.",
      item: { kind: "text" },
    },
    effects: {
      kind: "record",
      noun: "a key of `effects`",
      description: "Teaches the checker this project's own calls and words.",
      fields: {
        calls: { kind: "map", description: 'Calls in handlers, such as `"billing.debit": "spend"`.', value: EFFECT },
        words: {
          kind: "map",
          description: 'Verbs in names and descriptions, such as `"mint": "spend"`.',
          value: EFFECT,
        },
      },
    },
  },
};
