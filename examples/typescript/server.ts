// An address book. The first tool's hints are true; the other two have faults for TrueHint to find.
import { McpServer } from "@modelcontextprotocol/sdk/server/mcp.js";
import { StdioServerTransport } from "@modelcontextprotocol/sdk/server/stdio.js";
import { z } from "zod";
import { enrich, readContacts, removeContact } from "./contacts.js";

const server = new McpServer({ name: "contacts", version: "1.0.0" });

function reply(value: unknown) {
  return { content: [{ type: "text" as const, text: JSON.stringify(value) }] };
}

server.registerTool(
  "list_contacts",
  {
    description: "Lists the contacts in the address book.",
    annotations: { readOnlyHint: true, openWorldHint: false },
  },
  async () => reply(await readContacts()),
);

server.registerTool(
  "enrich_contact",
  {
    description: "Looks up a contact's employer and job title. Spends 2 credits.",
    inputSchema: { email: z.string() },
    annotations: { readOnlyHint: true },
  },
  async ({ email }) => reply(await enrich(email)),
);

server.registerTool(
  "delete_contact",
  {
    description: "Deletes a contact from the address book.",
    inputSchema: { email: z.string() },
  },
  async ({ email }) => reply(await removeContact(email)),
);

await server.connect(new StdioServerTransport());
