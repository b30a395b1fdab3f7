import { describe, expect, test } from "vitest";
import { at, check } from "../support/workspace.js";
import { CYCLIC, ENDLESS, GROWING, HANGING, LONG, SOUND } from "./extremes.js";

const falseClaims = ({ findings }) => findings.filter(({ rule }) => rule === "false-read-only");
const accusedIn = (report) => falseClaims(report).map(({ location }) => location.file);
const SOUND_FILES = Object.keys(SOUND).map(at);

describe.each(Object.entries({ growth: GROWING, "a cycle": CYCLIC, "a megabyte": LONG }))("%s", (_, cases) => {
  test.each(Object.entries(cases))("%s: the tool is still checked, and has its fix", async (_, files) => {
    const report = await check(files);
    expect([accusedIn(report), report.skipped]).toEqual([[at(Object.keys(files)[0])], []]);
    const [{ message, fix }] = falseClaims(report);
    expect(message.length).toBeLessThan(500);
    expect(fix.hints.readOnlyHint).toBe(false);
  });
});

test.each(Object.entries(ENDLESS))("%s: the file does not pass for clean, and others are checked", async (_, files) => {
  const report = await check({ ...files, ...SOUND });
  const mentioned = [...accusedIn(report), ...report.skipped.map(({ file }) => file)];
  expect(mentioned).toContain(at("server.ts"));
  expect(accusedIn(report)).toEqual(expect.arrayContaining(SOUND_FILES));
});

test.each(Object.entries(HANGING))("a file that hangs the %s parser is the only one lost", async (_, files) => {
  const report = await check({ ...files, ...SOUND });
  expect(report.skipped).toEqual([{ file: at(Object.keys(files)[0]), reason: "took more than 2 s to parse" }]);
  expect(accusedIn(report).sort()).toEqual(SOUND_FILES.toSorted());
});
