// npm run fuzz -- [--cases 100000] [--from 0]
// A worker runs the cases while the main thread watches for one that never ends.
import { parseArgs } from "node:util";
import { isMainThread, Worker, workerData } from "node:worker_threads";
import { makeCase } from "./mutate.js";
import { loadSamples } from "./samples.js";
import { runCase } from "./trial.js";

/** Processor time, so that a busy machine is not taken for a hang. */
const HANG_SECONDS = 10;

const samples = loadSamples(process.cwd());

function describe(number: number, problem: string) {
  const { files, file, profile } = makeCase(samples, String(number));
  return `\nCase ${number}, profile ${profile}: ${problem}\n--- ${file}\n${files[file]}\n---`;
}

async function runCases({ from, cases, current }: { from: number; cases: number; current: Int32Array }) {
  const faults = new Set<string>();
  const counts = { cases: 0, "with tools": 0, fixed: 0, faults: 0 };
  for (let number = from; number < from + cases; number++) {
    Atomics.store(current, 0, number);
    try {
      const { hasTools, wasFixed } = await runCase(makeCase(samples, String(number)));
      counts["with tools"] += Number(hasTools);
      counts.fixed += Number(wasFixed);
    } catch (error) {
      counts.faults++;
      // Each kind of fault is shown once for each sample file.
      const kind = `${error.message} ${makeCase(samples, String(number)).file}`;
      if (!faults.has(kind))
        console.log(describe(number, error.code === "ERR_ASSERTION" ? error.message : error.stack));
      faults.add(kind);
    }
    if (++counts.cases % 5000 > 0 && counts.cases < cases) continue;
    const tally = Object.entries(counts).map(([what, count]) => `${count} ${what}`);
    console.log(`${tally.join(", ")} (${Math.round(processorSeconds())} s of processor time)`);
  }
  process.exitCode = counts.faults > 0 ? 1 : 0;
}

function processorSeconds() {
  const { user, system } = process.cpuUsage();
  return (user + system) / 1e6;
}

function watchCases() {
  const options = { cases: { type: "string", default: "100000" }, from: { type: "string", default: "0" } } as const;
  const { values } = parseArgs({ options });
  const [from, cases] = [Number(values.from), Number(values.cases)];
  if (!Number.isInteger(from) || !(cases >= 1)) throw new Error("--cases and --from take whole numbers.");
  const current = new Int32Array(new SharedArrayBuffer(4)).fill(from);
  // A worker's stack is larger than a main thread's unless told otherwise, which would hide an overflow.
  const worker = new Worker(__filename, { workerData: { from, cases, current }, resourceLimits: { stackSizeMb: 1 } });
  worker.on("exit", (status) => (process.exitCode = status));

  let seen = { number: from, since: processorSeconds() };
  setInterval(() => {
    const number = Atomics.load(current, 0);
    if (number !== seen.number) seen = { number, since: processorSeconds() };
    if (processorSeconds() - seen.since < HANG_SECONDS) return;
    console.log(describe(number, `still running after ${HANG_SECONDS} s`));
    process.exit(1);
  }, 1000).unref();
}

if (isMainThread) watchCases();
else void runCases(workerData);
