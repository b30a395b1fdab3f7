// Generates servers: what the tools do, what they claim, and how each is registered.
import fc from "fast-check";
import { type Format, saved } from "./formats.js";
import { python } from "./python.js";
import { typescript } from "./typescript.js";

const PURPOSES = [
  { verb: "list", description: "Lists the orders." },
  { verb: "create", description: "Creates a new order." },
  { verb: "delete", description: "Deletes an order for good." },
  { verb: "enrich", description: "Looks up a buyer. Spends 2 credits." },
  { verb: "send", description: "Sends an email to the buyer." },
];

const HINTS = [
  { readOnlyHint: true },
  { readOnlyHint: false, destructiveHint: false },
  { readOnlyHint: false, destructiveHint: true, idempotentHint: true },
  { readOnlyHint: true, destructiveHint: true },
  { title: "An order 📦" },
];

const tools = fc.record({
  purpose: fc.constantFrom(...PURPOSES),
  /** A multiple of each language's number of styles. */
  style: fc.noBias(fc.nat(35)),
  hints: fc.nat(HINTS.length - 1),
  written: fc.constantFrom("none", "literal", "misspelled", "constant", "spread"),
});

export const servers = fc.record({
  language: fc.constantFrom("typescript", "python"),
  library: fc.constantFrom("mcp.server.fastmcp", "fastmcp"),
  isModel: fc.boolean(),
  tools: fc.array(tools, { minLength: 1, maxLength: 4 }),
});

/** The server's one file, as a path and its text. */
export function render(server, format: Format): [file: string, text: string] {
  const language = server.language === "python" ? python(format, server) : typescript(format);
  const { string, literal, styles } = language;
  const constants = HINTS.map((hints, index) => language.constant(`HINTS_${index}`, literal(hints)));
  const registrations = server.tools.map(({ purpose, style, hints, written }, index) => {
    const id = `${purpose.verb}_order_${index}`;
    const forms = {
      literal: literal(HINTS[hints]),
      misspelled: literal(HINTS[hints]).replace("readOnly", "readonly"),
      constant: `HINTS_${hints}`,
      spread: language.spread(`HINTS_${hints}`),
    };
    const tool = { id, name: string(id), description: string(purpose.description), hints: forms[written] };
    return styles[style % styles.length](tool);
  });
  return [language.file, saved([...language.header, ...constants, ...registrations].join("\n\n"), format)];
}
