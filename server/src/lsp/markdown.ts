// Text from a checked server passes through these, so that it cannot become a link, an image or markup.

/** Also escapes what editors turn into links or icons unasked: `://`, `www.`, `@` and `$(`. */
export function plain(text: string): string {
  return text.replace(/[\s\p{Cc}]+/gu, " ").replace(/[\\`*_[\]()<>#|~&!@$]|:(?=\S)|\.(?=\w)/g, "\\$&");
}

/** A sentence of plain text with code in backticks. Within a code span nothing needs escaping. */
export function prose(sentence: string): string {
  return sentence
    .replace(/[\s\p{Cc}]+/gu, " ")
    .split(/((?<!`)`[^`]+`(?!`))/)
    .map((part, index) => (index % 2 === 1 ? part : plain(part)))
    .join("");
}

/** For a client that shows no Markdown. */
export function withoutMarkup(markdown: string): string {
  return markdown.replace(/(`[^`]+`)|\\(.)|\*\*/g, (_, code?: string, escaped?: string) => code ?? escaped ?? "");
}
