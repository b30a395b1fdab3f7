// Weighs a finding by the code around it and by the handler's other findings.
import type { Node } from "../../ir/nodes.js";
import { ancestorsOf, lastNameOf, moduleOf, ownerOf, sourceOf } from "../../ir/traverse.js";
import { isWrite, type Explained } from "./senses.js";

export interface Finding {
  readonly signal: Explained;
  readonly site: Node;
  /** The calls that lead to the site, outermost first. */
  readonly calls: readonly Node[];
}

/** A transaction or connection that cannot write, or a test that the statement is a `SELECT`. */
const HOLDS_TO_READING =
  /(?:begin|transaction) read only|mode=ro\b|query_only|read_?only["']?\s*[:=]\s*true|Control\.READ\b|["'`^(|]\s*select\b\s*["'`|\\)]/i;

/** A setting, by which the same code may write after all. */
const SWITCH = /read_?only(?!_?hint|["']?\s*[:=]\s*true)|allow_?write/i;

/** A check of the statement, which may be against writes or only against injection. */
const CHECKS = /(?:valid|safe|sanit|check|assert|\bis|_is)\w*?(?:sql|query|select|statement)/i;

const ENQUIRY = /^_*(?:search|query|list|lookup|count|check)(?:[A-Z_]|$)(?!in|out|In|Out)/;

/** A delete this many calls below the tool's main write tidies up after it. */
const TIDYING_DEPTH = 2;

const LOADER = /^_*(?:read|load)\w*(?:json|yaml|config|settings|file|state)$/i;

/** Makes a link by which an object can be fetched for a while. */
const SIGNS_LINK = /(?:get|generate)_?(?:pre)?signed_?(?:url|get)/i;

const MAX_HINT_DEPTH = 4;

function weighStatement({ signal, site, calls }: Finding): Explained | undefined {
  const places = [...calls, site];
  const code = places.map((place) => sourceOf(ownerOf(place).body)).join("\n");
  const isHeld = HOLDS_TO_READING.test(code);
  if (isHeld && !SWITCH.test(code)) return undefined;
  if (isHeld || SWITCH.test(code) || CHECKS.test(code)) return { ...signal, strength: "weak" };
  // The connection is often made by code that the walk leaves out as set-up.
  const isHeldNearby = places.some((place) => HOLDS_TO_READING.test(moduleOf(place).text));
  return isHeldNearby && signal.strength === "strong" ? { ...signal, strength: "fair" } : signal;
}

function isTidying({ calls }: Finding, all: readonly Finding[]): boolean {
  return all.some(
    ({ signal, calls: nearer }) =>
      isWrite(signal) &&
      signal.effect !== "delete" &&
      signal.strength === "strong" &&
      nearer.length + TIDYING_DEPTH <= calls.length,
  );
}

function branchAround(node: Node): Node | undefined {
  return [node, ...ancestorsOf(node)].find(
    (one) => one.kind === "function" || (one.parent?.kind === "branch" && one !== one.parent.test),
  );
}

/** Whether the one runs whenever the other does, as against being another choice. */
function goTogether(one: Finding, other: Finding): boolean {
  const [mine, theirs] = [
    [...one.calls, one.site],
    [...other.calls, other.site],
  ];
  const fork = mine.findIndex((node, step) => node !== theirs[step]);
  const [a, b] = [mine[fork], theirs[fork]];
  return a !== undefined && b !== undefined && branchAround(a) === branchAround(b);
}

/** A DELETE beside a POST or PUT to the same address makes room for that request, or releases what it took. */
function isPartOfRequest(finding: Finding, all: readonly Finding[]): boolean {
  const [, address] = /^DELETE (.*\w.*)/.exec(finding.signal.gist ?? "") ?? [];
  const partners = address === undefined ? [] : [`POST ${address}`, `PUT ${address}`];
  return all.some((other) => partners.includes(other.signal.gist ?? "") && goTogether(finding, other));
}

/** An upload that is answered with a signed link may be only the way in which a large result is delivered. */
function isStaging({ signal, site }: Finding): boolean {
  return signal.overwrites === true && signal.reach === "service" && SIGNS_LINK.test(sourceOf(ownerOf(site).body));
}

/** A loader that writes, well inside itself, is repairing or migrating the file that it loads. */
function isUnderLoader(calls: readonly Node[]): boolean {
  return calls.slice(0, -TIDYING_DEPTH).some((call) => LOADER.test(lastNameOf(call) ?? ""));
}

/** Gives nothing when the finding is no sign of anything after all. */
export function weigh(finding: Finding, all: readonly Finding[]): Explained | undefined {
  const { signal, calls } = finding;
  const { effect, strength, repeats, reach } = signal;
  if (effect === "execute" && repeats) return weighStatement(finding);
  if (isStaging(finding) || isPartOfRequest(finding, all)) return { ...signal, strength: "weak" };
  if (effect === "delete" && strength === "strong" && isTidying(finding, all)) return { ...signal, strength: "fair" };
  if (isWrite(signal) && effect !== "delete" && reach === "closed" && isUnderLoader(calls)) return undefined;
  // So far down, a mere hint comes from the server's own workings. A request is a hint at any depth.
  if (strength === "weak" && isWrite(signal) && calls.length > MAX_HINT_DEPTH && (reach ?? "closed") === "closed")
    return undefined;
  // A POST that does not say what it does is a question, if a function on the way to it is named as one.
  const isQuestion =
    effect === "create" && strength === "weak" && calls.some((call) => ENQUIRY.test(lastNameOf(call) ?? ""));
  return isQuestion ? undefined : signal;
}
