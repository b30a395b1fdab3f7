import { spawnSync } from "node:child_process";
import fs from "node:fs";
import os from "node:os";
import path from "node:path";
import { afterAll, beforeAll, expect, it } from "vitest";

const script = path.resolve(import.meta.dirname, "../../scripts/accuracy-floor.mjs");
const folder = fs.mkdtempSync(path.join(os.tmpdir(), "truehint-floor-"));
const scorer = path.join(folder, "score.mjs");

function scores(caught, alarms, unseen = 90) {
  return (
    `SHORT writers caught (hard)   ${caught}% (9/10)   >= 99%    check part ${unseen}% (3/4)\n` +
    `ok    false alarms            ${alarms}% (1/100)  <= 5%`
  );
}

function run(output, ...flags) {
  if (output === undefined) fs.rmSync(scorer);
  else fs.writeFileSync(scorer, `console.log(${JSON.stringify(output)}); process.exitCode = 1;`);
  const args = [script, "--scorer", scorer, "--floor", path.join(folder, "floor.json"), ...flags];
  const { status, stdout, stderr } = spawnSync(process.execPath, args, { encoding: "utf8" });
  return [status, stdout + stderr];
}

beforeAll(() => expect(run(scores(95.5, 1), "--record")).toEqual([0, expect.stringContaining("Recorded 6 figures")]));
afterAll(() => fs.rmSync(folder, { recursive: true }));

it("records nothing from a build that fails to run", () => {
  const output = `${scores(10, 1)}\nSHORT runs that failed   50% (1/2)  <= 0%`;
  expect(run(output, "--record")).toEqual([2, expect.stringContaining("Nothing was recorded")]);
});

it.each([
  [0, "figures hold", scores(95.5, 1)],
  [0, "figures hold", scores(97, 0.5)],
  [1, "writers caught (hard): fell from 95.5% to 95.4%", scores(95.4, 1)],
  [1, "false alarms: rose from 1% to 1.2%", scores(95.5, 1.2)],
  [1, "check part: fell from 90% to 80%", scores(95.5, 1, 80)],
  [1, "false alarms: no longer measured", scores(95.5, 1).split("\n")[0]],
  [2, "The scorer failed", "Something else"],
  [0, "was not checked", undefined],
])("exits %i and says %j", (status, words, output) => {
  expect(run(output)).toEqual([status, expect.stringContaining(words)]);
});
