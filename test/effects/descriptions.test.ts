// Which verbs of a description are the tool's own. A row holds a name, a description and the firm effects.
import { describe, expect, test } from "vitest";
import { judgeListed, outcome } from "./listed.js";

const CASES = {
  "a negation cancels one verb, not the tool": [
    ["peek_queue", "Shows the next job. It does not start or remove it.", "read"],
    ["rehearse", "Simulates a release without deploying it.", "read"],
    ["get_letter", "Gets a letter. Never marks it as read.", "read"],
    ["supersede_page", "Marks a page as outdated without deleting it.", "update"],
    ["stage_script", "CREATES (not runs) a script for later.", "create"],
    ["create_draft", "Creates an email draft. It is not sent.", "create"],
  ],
  "other tools, examples and advice to the caller": [
    ["list_shelves", "Lists shelves. Call it before rename_shelf / delete_shelf.", "read"],
    ["get_member", "Gets a member.\n\nDo NOT use for:\n- Deleting members\n- Send reminders", "read"],
    ["get_manual", "Returns one chapter of the manual.\n\nSections:\n- cancel\n- delete", "read"],
    ["check_rule", 'Checks a rule. Example: {"then": "create"}', "read"],
    ["get_layout", "Gets the layout. You can then create, update or delete panels with other tools.", "read"],
    ["list_lamps", "Lists the lamps that you can turn on, dim or restart.", "read"],
    ["is_harmful", "Checks whether a command deletes files or sends data.", "read"],
  ],
  "verbs of writing that stand as nouns or participles": [
    ["get_wallet_activity", "Retrieves transfers, swaps and deposits of a wallet.", "read"],
    ["diff_pending", "Shows what is staged for commit.", "read"],
    ["list_bin", "Lists deleted items.", "read"],
    ["get_rule", "Gets a rule. Triggers start a workflow when the rule matches.", "read"],
    ["get_outline", "Gets the outline. Automatically updates as files change.", "read"],
    ["get_memo", "Gets a remembered value. The cache is overwritten on each sync.", "read"],
    ["query_tenancy", "Responds with the terms of a tenancy.", "read"],
    ["pay_periods", "Pay periods of the current year.", "unsettled"],
    ["open_tickets", "Open tickets of a team.", "unsettled"],
  ],
  "running something that only reads": [
    ["run_graph_query", "Executes any read-only Cypher statement.", "read"],
    ["run_sql", "Runs SQL. Only SELECT statements are allowed.", "read"],
    ["run_sql", "Executes a SQL query. The connection is read-only, so DELETE fails.", "read"],
    ["run_sql", "Executes a SQL query.", "read", { sql: "The SELECT statement to send" }],
    ["execute_metric", "Executes a PromQL query.", "read"],
    ["run_cohorts", "Runs a retention query.", "read"],
    ["containers", "Runs docker ps.", "read"],
    ["tidy_sql", "Formats SQL. Supports SELECT, INSERT and DELETE.", "read"],
    ["run_sql", "Runs SQL. Read-only unless ALLOW_WRITES is set.", "execute"],
    ["query", "Queries the database. Supports SELECT, INSERT and DELETE.", "execute"],
    ["query", "Queries the database. Write operations are allowed.", "execute"],
  ],
  "one verb, many effects": [
    ["send_input", "Sends keystrokes to the focused field.", "update"],
    ["send_snippet", "Sends a script to the modelling program.", "execute"],
    ["send_coins", "Sends tokens to a wallet.", "spend"],
    ["send_asset", "Sends an asset to an address.", "spend"],
    ["send_note", "Sends a note to a colleague.", "send"],
    ["create_call", "Creates an outbound call.", "send"],
    ["create_shelf", "Creates a shelf.", "create"],
    ["create_job", "Creates a training job.", "start create"],
    ["withdraw_offer", "Withdraws an offer.", "delete"],
    ["withdraw_savings", "Withdraws money from a savings pot.", "spend"],
    ["resolve_alarm", "Resolves an alarm.", "update"],
    ["resolve_handle", "Resolves a handle to an account id.", "read"],
    ["convert_guest", "Converts a guest into a member.", "update"],
    ["convert_length", "Converts miles into kilometres.", "read"],
    ["take_snapshot", "Takes a snapshot of a virtual machine.", "create"],
    ["take_snapshot", "Takes a snapshot of the accessibility tree.", "read"],
  ],
  "a write after the first verb": [
    ["check_feeds", "Checks every feed. Lists new entries. Sorts them by date. Updates each feed's cursor.", "update"],
    ["fetch_inbox", "Fetches unread letters and marks them as read.", "update"],
    ["get_letter", "Gets a letter. Opening it marks it as seen.", "update"],
    ["tidy", "Finds stale branches, then removes them.", "delete"],
    ["settle_basket", "Works out the total and transfers USDC to the shop.", "spend"],
    ["receive", "Receives notices. Each notice is removed from the queue.", "delete"],
    ["analyze_ticket", "Analyzes a ticket, assigning it to a team.", "unsettled"],
    ["survey_site", "Analyzes a site. The findings are saved to your notebook.", "unsettled"],
  ],
  "tools with several actions": [
    ["diary", "Diary operations: list, create, update and delete entries.", "delete update create"],
    [
      "shelves",
      "Manages shelves.\n\nActions:\n- list: every shelf\n- add: a new shelf\n- remove: one shelf",
      "delete create",
    ],
    ["fleet", "Manages a fleet.", "delete start", { action: ["status", "restart", "terminate"] }],
    ["fleet", "Manages a fleet.", "read", { action: ["list", "describe"] }],
    ["layer", "Shows or hides a layer.", "update"],
  ],
  "boilerplate before the verb": [
    ["crm_entry", "🛡️ Guardrails:\n1. Ask first.\n\n🎯 Purpose:\n1. Creates an entry for a customer.", "create"],
    ["shelf", "[Storage] Removes a shelf.", "delete"],
    ["courier", "Use this tool when you need to send an email.", "send"],
    ["deploy_view", "DEPLOY: Lists the deployments of a site.", "read"],
    ["web", "It allows assistants to search the web.", "read"],
    ["groups", "Enable a user group.", "update"],
  ],
  particles: [
    ["stack", "Bring the stack up.", "start"],
    ["stack", "Take the stack down.", "delete"],
    ["line", "Hang up a call.", "delete"],
    ["total", "Add up a list of numbers.", "read"],
    ["bulk_rows", "Add up to 50 rows.", "create"],
  ],
  "functions of their arguments": [
    ["add", "Adds a pair of integers.", "read"],
    ["add", "Returns the sum of both arguments.", "read"],
    ["power", "Raises a base to an exponent.", "read"],
    ["calculator", "Calculates.", "read", { operation: ["add", "subtract", "multiply"] }],
    ["remove_vowels", "Removes the vowels from a string.", "unsettled"],
    ["make_slug", "Turns a title into a slug.", "unsettled"],
    ["categorize_word", "Categorizes a word.", "read"],
    ["categorize_expense", "Categorizes an expense.", "unsettled"],
  ],
  "downloads and exports": [
    ["download_scan", "Downloads a scan to a folder.", "create"],
    ["export_rows", "Exports rows to a storage bucket.", "create"],
    ["download_file", "Downloads a file. The bytes come back as base64.", "unsettled"],
  ],
  "text that says nothing": [
    ["delete_shelf", "", "delete"],
    ["list_shelves", "Description not available", "read"],
    ["release_trigger", "Not for: × Listing releases × Deleting a site", "start"],
    ["shelf", "", "unsettled"],
    ["lamp_report", "Frobnicate the lamp.", "unsettled"],
  ],
};

describe.each(Object.entries(CASES))("%s", (_, rows) => {
  test.each(rows)("%s: %j is %s", (name, description, expected, parameters) => {
    expect(outcome(judgeListed(name, description, { parameters }))).toBe(expected);
  });
});
