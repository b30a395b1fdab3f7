// Browser and desktop automation, and the MindStudio platform.
import * as sense from "../../words/vocabulary/senses.js";
import { CALLER_PART, type Reader } from "../call.js";
import { atMost, reaching } from "../senses.js";
import { reachOf } from "../texts/requests.js";
import { senseOfName } from "../texts/verbs.js";
import { savesFile, savesToPath } from "./files.js";
import type { Library } from "./library.js";
import { eachSketch } from "./readers.js";

const navigates: Reader = (call) =>
  eachSketch(call.argument(0, "url"), (url) => reaching(reachOf(url), sense.MAY_READ));

/** A scraper clicks and types its way to what it reads. Only an action that the caller steers is the tool's own. */
const interacts: Reader = (call) => {
  const isSteered = call.operands().some((operand) => operand.sketches().includes(CALLER_PART));
  return isSteered ? sense.TOUCHES : undefined;
};

const runsScript: Reader = (call) => (call.argument(0).sketches().includes(CALLER_PART) ? sense.EXECUTES : undefined);

/** Every action of the platform may be billed, but only those that make something surely are. */
const mindStudioAction: Reader = ({ method }) => {
  if (/^(?:generate|textToSpeech|transcribe|analyze|upscale|enrich|runTask)/.test(method)) return sense.COSTS;
  const meaning = senseOfName(method);
  if (/^(?:search|scrape|fetch)/.test(method)) return reaching("open", atMost("fair", sense.READS));
  return meaning && reaching("service", meaning);
};

export const AUTOMATION_LIBRARIES: readonly Library[] = [
  {
    from: `playwright playwright-core @playwright/* patchright puppeteer puppeteer-core puppeteer-extra pyppeteer selenium
      selenium-webdriver webdriverio`,
    knownAs: /^_?page$/,
    reach: "service",
    calls: [
      [navigates, "goto Chrome.get Firefox.get"],
      [
        interacts,
        `click dblclick fill type press check uncheck selectOption setInputFiles uploadFile dragAndDrop send_keys submit`,
      ],
      [runsScript, "evaluate evaluateHandle execute_script addScriptTag"],
      [savesToPath, "screenshot pdf"],
      [savesFile(0), "save_screenshot"],
      [sense.READS, "content title innerText textContent innerHTML getAttribute find_element find_elements"],
    ],
  },
  {
    from: "pyautogui pynput robotjs @nut-tree/* @nut-tree-fork/* pyperclip clipboardy",
    reach: "closed",
    calls: [
      [sense.CHANGES, "click doubleClick mouseClick write typewrite typeString type press hotkey keyTap dragTo copy"],
      [sense.READS, "screenshot position size paste read"],
    ],
  },
  {
    from: "@mindstudio-ai/agent.db",
    reach: "closed",
    calls: [
      [sense.CREATES, "defineTable.push"],
      [sense.SETS, "defineTable.upsert defineTable.update"],
      [sense.DELETES, "defineTable.remove defineTable.removeAll defineTable.clear"],
      [sense.READS, "get findOne filter toArray count some every isEmpty min max groupBy sortBy first last"],
    ],
  },
  { from: "@mindstudio-ai/agent.auth" },
  {
    from: "@mindstudio-ai/agent",
    calls: [[sense.NOTHING, "MindStudioAgent stream resolveUser"]],
    otherwise: mindStudioAction,
  },
];
