// A server may echo what it was sent, in an error or in a description.
const HIDDEN = "[hidden]";
/** A shorter value, such as `1` or `on`, is no secret, and would match all over. */
const MIN_LENGTH = 4;
/** From this length on, a match inside a longer word is no accident. */
const DISTINCT_LENGTH = 12;

export type Redact = (text: string) => string;

export function redactorFor(secrets: readonly string[]): Redact {
  const patterns = secrets
    .filter((secret) => secret.length >= MIN_LENGTH)
    .flatMap((secret) => [secret, encodeURIComponent(secret), JSON.stringify(secret).slice(1, -1)])
    .sort((a, b) => b.length - a.length)
    .map((secret) => {
      const literal = secret.replace(/[\\^$.*+?()[\]{}|]/g, "\\$&");
      return secret.length >= DISTINCT_LENGTH ? literal : `(?<!\\w)${literal}(?!\\w)`;
    });
  if (patterns.length === 0) return (text) => text;
  const pattern = new RegExp(patterns.join("|"), "g");
  return (text) => text.replace(pattern, HIDDEN);
}
