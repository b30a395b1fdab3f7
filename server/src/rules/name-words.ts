/** The words of a name in snake, kebab or camel case, as they are written. */
export function nameWords(name: string): string[] {
  return name
    .replace(/(\p{Ll}|\d)(\p{Lu})/gu, "$1 $2")
    .replace(/(\p{Lu})(\p{Lu}\p{Ll}{2})/gu, "$1 $2")
    .split(/[^\p{L}\p{N}]+/u)
    .filter((word) => word !== "");
}

export function lowerWords(name: string): string[] {
  return nameWords(name).map((word) => word.toLowerCase());
}
