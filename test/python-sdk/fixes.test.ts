// Needs a Python with `mcp` and `fastmcp`, so it is not part of `npm test`:
// TRUEHINT_PYTHON=path/to/python npm run test:python
import { execFile } from "node:child_process";
import path from "node:path";
import { promisify } from "node:util";
import { test } from "vitest";
import { expectIntendedHints, fixServer, ID, readFixtures } from "../sdk/listing.js";
import { onDisk } from "../support/disk.js";

const python = process.env.TRUEHINT_PYTHON;
if (!python) throw new Error("Set TRUEHINT_PYTHON to a Python interpreter that has the mcp and fastmcp packages.");

const FIXTURES = readFixtures(path.join(import.meta.dirname, "fixtures"));
const SERVERS = Object.keys(FIXTURES).filter((file) => file !== "shared.py");

test.each(SERVERS)("%s, once fixed, lists the intended hints and answers every call", async (file) => {
  const fixed = await fixServer(FIXTURES, file);
  const args = [path.join(import.meta.dirname, "serve.py"), onDisk(fixed), path.basename(file, ".py"), ID];
  const { stdout } = await promisify(execFile)(python, args);
  await expectIntendedHints(fixed, JSON.parse(stdout));
});
