import type { Directive, IgnoredRule } from "../config/directives.js";
import type { Location } from "../text/location.js";
import type { Finding } from "./finding.js";

export interface Ignoring {
  readonly kept: readonly Finding[];
  readonly used: ReadonlySet<IgnoredRule>;
}

/** A comment silences a finding when it stands on or above the finding's tool, or the finding's own line. */
export function applyDirectives(findings: readonly Finding[], directives: readonly Directive[]): Ignoring {
  const used = new Set<IgnoredRule>();
  const kept = findings.filter((finding) => {
    const places = finding.tool ? [finding.tool.extent, finding.location] : [finding.location];
    const silencers = directives
      .filter(({ target }) => places.some((place) => overlaps(place, target)))
      .flatMap(({ rules }) => rules.filter(({ id }) => id === finding.rule));
    silencers.forEach((rule) => used.add(rule));
    return silencers.length === 0;
  });
  return { kept, used };
}

function overlaps(a: Location, b: Location): boolean {
  return a.file === b.file && a.start < b.end && b.start < a.end;
}
