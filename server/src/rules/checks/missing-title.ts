import { capitalized } from "../../text/prose.js";
import { nameOf } from "../claims.js";
import { nameWords } from "../name-words.js";
import type { Rule } from "../rule.js";

const ACRONYMS = new Set("ai api cpu csv dns html http id ip json mcp pdf sms sql ssh ui uri url xml yaml".split(" "));

export const missingTitle: Rule = {
  id: "missing-title",
  severity: "off",
  summary: "A tool has no title.",
  rationale:
    "Clients show the title when they ask for approval, and fall back to the bare name. Anthropic's directory requires one. " +
    "A top-level `title` and `annotations.title` both count.",
  remedy: "Add a short title. The fix makes one from the name, and is safe.",
  example: {
    language: "typescript",
    profile: "anthropic",
    wrong: `
server.registerTool("list_orders", {
  description: "Lists the open orders.",
  annotations: { readOnlyHint: true },
}, listOrders);`,
    right: `
server.registerTool("list_orders", {
  description: "Lists the open orders.",
  annotations: { title: "List orders", readOnlyHint: true },
}, listOrders);`,
  },

  checkTool({ tool, stated }) {
    // Annotations that cannot be read, or that do not arrive, may hold the title.
    const mayHaveOne = stated("readOnlyHint") === "unknown" || tool.faults.some(({ kind }) => kind === "misplaced");
    if (tool.title?.text.trim() || mayHaveOne) return [];

    const title = titleFrom(tool.name ?? "");
    return [
      {
        message: `${nameOf(tool)} has no title, so clients show its bare name when they ask for approval.`,
        location: tool.location,
        change: title ? { hints: {}, title } : undefined,
      },
    ];
  },
};

function titleFrom(name: string): string {
  const isShouted = name === name.toUpperCase();
  const words = nameWords(name).map((word) => {
    const lower = word.toLowerCase();
    const isAcronym = ACRONYMS.has(lower) || (!isShouted && word.length > 1 && word === word.toUpperCase());
    return isAcronym ? word.toUpperCase() : lower;
  });
  return capitalized(words.join(" "));
}
