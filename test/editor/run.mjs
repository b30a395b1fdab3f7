// Runs the editor suite against the packaged extension: node test/editor/run.mjs [scenario] [pattern of test titles]
import { existsSync, readFileSync } from "node:fs";
import path from "node:path";
import { build } from "esbuild";
import { runInCodeServer, runInDesktop } from "./harness/editors.mjs";
import { packageExtension, REPOSITORY, withSandbox, writeJson } from "./harness/sandbox.mjs";

/** Each is one window. `opens` is relative to the fixtures. */
const SCENARIOS = {
  main: { opens: "main.code-workspace" },
  plain: { opens: "plain" },
  untrusted: { opens: "shop", asksForTrust: true },
};

const HERE = path.join(REPOSITORY, "test", "editor");
const runInEditor = process.env.CODE_SERVER_PREFIX ? runInCodeServer : runInDesktop;

async function runScenario(name, { opens, asksForTrust }, vsix, pattern) {
  return withSandbox({ folder: path.join(HERE, "fixtures") }, async (sandbox) => {
    // Tests run only in an extension's development window. An empty extension provides one, beside the installed package.
    const stub = path.join(sandbox.root, "stub");
    writeJson(path.join(stub, "package.json"), {
      name: "stub",
      publisher: "test",
      version: "0.0.0",
      engines: { vscode: "*" },
    });
    const suite = path.join(stub, "suite.cjs");
    await build({
      entryPoints: [path.join(HERE, "suite", "index.ts")],
      outfile: suite,
      bundle: true,
      platform: "node",
      external: ["vscode"],
      logLevel: "error",
    });

    const results = path.join(sandbox.root, "results.json");
    const env = { TRUEHINT_SUITE: JSON.stringify({ scenario: name, pattern, results, repository: REPOSITORY }) };
    await runInEditor({ sandbox, vsix, env, asksForTrust, target: path.join(sandbox.workspace, opens), stub, suite });
    return existsSync(results) ? JSON.parse(readFileSync(results, "utf8")) : { editor: "no result", tests: [] };
  });
}

const [only, pattern] = process.argv.slice(2);
if (only && !(only in SCENARIOS)) throw new Error(`The scenarios are ${Object.keys(SCENARIOS).join(", ")}.`);

const vsix = packageExtension();
for (const [name, scenario] of Object.entries(SCENARIOS)) {
  if (only && name !== only) continue;
  const { editor, tests, isComplete } = await runScenario(name, scenario, vsix, pattern);
  const failed = tests.filter((test) => test.error);
  console.log(`\n${name} (${editor})`);
  for (const { title, error, duration } of tests) {
    console.log(error ? `  ✗ ${title}\n${error.replace(/^/gm, "      ")}` : `  ✓ ${title} (${duration} ms)`);
  }
  console.log(
    `  ${tests.length - failed.length} passed, ${failed.length} failed${isComplete ? "" : ", did not finish"}`,
  );
  if (failed.length > 0 || tests.length === 0 || !isComplete) process.exitCode = 1;
}
