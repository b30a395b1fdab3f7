// Fails when the built checker scores worse on the labelled tools than the figures in accuracy-floor.json.
// The labelled data lies beside the repository, not in it. Where it is absent there is nothing to compare.
import { spawnSync } from "node:child_process";
import fs from "node:fs";
import path from "node:path";
import { parseArgs } from "node:util";

const SUITES = ["cases", "text"];
const FIGURE =
  /^(?:ok|SHORT) +(?<name>.+?) +(?<share>[\d.]+)% \(\d+\/\d+\) +(?<bound>[<>])= [\d.]+%(?: +check part (?<unseen>[\d.]+)%)?/gm;

const root = path.resolve(import.meta.dirname, "..");
const { values: options } = parseArgs({
  options: {
    record: { type: "boolean", default: false },
    scorer: { type: "string", default: path.join(root, "../shared/accuracy/score.mjs") },
    floor: { type: "string", default: path.join(root, "scripts/accuracy-floor.json") },
  },
});

function stop(status, message) {
  console.error(message);
  process.exit(status);
}

/** Each figure of a suite, in percent, as the bound that it sets: `{ atLeast }` or `{ atMost }`. */
function measure(suite) {
  const run = spawnSync(process.execPath, [options.scorer, suite], { cwd: root, encoding: "utf8" });
  const figures = [...(run.stdout ?? "").matchAll(FIGURE)].flatMap(({ groups }) => {
    const bound = groups.bound === ">" ? "atLeast" : "atMost";
    const overall = [`${suite}: ${groups.name}`, { [bound]: Number(groups.share) }];
    const unseen = [`${suite}: ${groups.name}, check part`, { [bound]: Number(groups.unseen) }];
    return groups.unseen === undefined ? [overall] : [overall, unseen];
  });
  // Status 1 only means that one of the scorer's own targets is not met.
  if (figures.length === 0 || ![0, 1].includes(run.status)) stop(2, `The scorer failed on "${suite}":\n${run.stderr}`);
  return figures;
}

function regression(name, floor, now) {
  if (!now) return `${name}: no longer measured`;
  if (now.atLeast < floor.atLeast) return `${name}: fell from ${floor.atLeast}% to ${now.atLeast}%`;
  if (now.atMost > floor.atMost) return `${name}: rose from ${floor.atMost}% to ${now.atMost}%`;
  return undefined;
}

function record() {
  const figures = Object.fromEntries(SUITES.flatMap(measure));
  const broken = Object.keys(figures).find((name) => name.endsWith("runs that failed") && figures[name].atMost > 0);
  if (broken) stop(2, `Nothing was recorded, because of "${broken}". Run the scorer with --misses to see why.`);
  const lines = Object.entries(figures).map(([name, figure]) => {
    const [[bound, share]] = Object.entries(figure);
    return `  ${JSON.stringify(name)}: { "${bound}": ${share} }`;
  });
  fs.writeFileSync(options.floor, `{\n${lines.join(",\n")}\n}\n`);
  console.log(`Recorded ${lines.length} figures in ${path.relative(".", options.floor)}.`);
}

function compare() {
  if (!fs.existsSync(options.floor)) stop(2, `${options.floor} is missing. Write it with --record.`);
  const floors = Object.entries(JSON.parse(fs.readFileSync(options.floor, "utf8")));
  const figures = new Map(SUITES.flatMap(measure));
  const regressions = floors.flatMap(([name, floor]) => regression(name, floor, figures.get(name)) ?? []);
  if (regressions.length > 0) stop(1, `Accuracy got worse:\n${regressions.map((line) => `  ${line}`).join("\n")}`);
  console.log(`All ${floors.length} accuracy figures hold.`);
}

if (fs.existsSync(options.scorer)) {
  if (options.record) record();
  else compare();
} else if (options.record) {
  stop(2, `There is no scorer at ${options.scorer}.`);
} else {
  console.log(`Accuracy was not checked: there is no scorer at ${options.scorer}.`);
}
