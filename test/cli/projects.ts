// The small projects that the command line, the MCP server and the scorecard are tested on.
export const CRM = `import { McpServer } from "@modelcontextprotocol/sdk/server/mcp.js";

const server = new McpServer({ name: "crm", version: "1.0.0" });

server.registerTool(
  "enrich_contact",
  {
    description: "Looks up a contact. Spends 2 credits.",
    annotations: { readOnlyHint: true },
  },
  async () => ({ content: [] }),
);

server.registerTool(
  "list_contacts",
  {
    description: "Lists the contacts.",
    annotations: { readOnlyHint: true },
  },
  async () => ({ content: [] }),
);
`;

export const NOTES = `from fastmcp import FastMCP

mcp = FastMCP("notes")


@mcp.tool()
def get_note(note_id: str) -> str:
    """Gets one note."""
    return NOTES[note_id]


@mcp.tool()
def delete_note(note_id: str) -> None:
    """Deletes a note for good."""
    store.delete(note_id)
`;

export const PROJECT = { "src/crm.ts": CRM, "notes.py": NOTES };

export function listed(name, description, annotations?) {
  return { name, description, inputSchema: { type: "object" }, annotations };
}

export const CLEAN_LIST = [listed("list_rooms", "Lists the rooms.", { readOnlyHint: true })];

const MARKUP = `</script></code><img src=x onerror="document.title='run'">`;
const CONTROLS = "\u001b[2J\u001b]0;title\u0007\u009b31m\u202e\r\n::error::forged ##[error]forged";

/** Text that a terminal, a CI runner, a Markdown table or a browser would act on. */
export const UNRULY_LIST = [
  listed(`delete_a|b [link](x) ${MARKUP}${CONTROLS}`, `Deletes a row. ${MARKUP} ${CONTROLS} 100%0A`, {
    readOnlyHint: true,
  }),
];
