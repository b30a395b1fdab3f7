import { nameOf } from "../claims.js";
import type { Rule } from "../rule.js";

export const duplicateName: Rule = {
  id: "duplicate-name",
  severity: "warning",
  summary: "One server provably registers the same name twice.",
  rationale:
    "A call names its tool, so only one of the two can be reached, and the hints that a client saw may belong to the other. " +
    "A name that is registered once for each transport, or in each branch of a condition, is not reported.",
  remedy: "Rename one of the two, or remove the one that is left over.",
  example: {
    language: "typescript",
    wrong: `
const annotations = { readOnlyHint: true };
server.registerTool("list_orders", { description: "Lists the open orders.", annotations }, listOpen);
server.registerTool("list_orders", { description: "Lists the past orders.", annotations }, listPast);`,
    right: `
const annotations = { readOnlyHint: true };
server.registerTool("list_orders", { description: "Lists the open orders.", annotations }, listOpen);
server.registerTool("list_past_orders", { description: "Lists the past orders.", annotations }, listPast);`,
  },

  checkTool({ tool }) {
    if (!tool.duplicateOf) return [];
    return [
      {
        message: `${nameOf(tool)} is registered twice on the same server. Clients can reach only one of the two.`,
        location: tool.location,
        evidence: [{ text: "First registered here", location: tool.duplicateOf }],
      },
    ];
  },
};
