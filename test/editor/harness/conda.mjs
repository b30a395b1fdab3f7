// The editors that the tests drive, from conda-forge.
import { execFileSync } from "node:child_process";
import { existsSync, rmSync } from "node:fs";
import path from "node:path";
import { REPOSITORY } from "./sandbox.mjs";

/** The full path of the first of these programs that is on the PATH. */
export function findProgram(...names) {
  const folders = process.env.PATH.split(path.delimiter);
  return names.flatMap((name) => folders.map((folder) => path.join(folder, name))).find(existsSync);
}

/** An environment with this version of the program, installed on first use. `variable` names a way round it. */
export function condaPrefix(program, version, variable) {
  const prefix = path.join(REPOSITORY, ".vscode-test", `${program}-${version}`);
  if (existsSync(path.join(prefix, "bin", program))) return prefix;
  const micromamba = findProgram("micromamba");
  if (!micromamba) throw new Error(`Install micromamba, which then fetches ${program} ${version}, or set ${variable}.`);

  console.log(`Installing ${program} ${version}...`);
  const channel = ["--override-channels", "--channel", "conda-forge"];
  try {
    execFileSync(micromamba, ["create", "--yes", "--quiet", "--prefix", prefix, ...channel, `${program}=${version}`], {
      stdio: "inherit",
    });
  } catch (error) {
    rmSync(prefix, { recursive: true, force: true });
    throw error;
  }
  return prefix;
}
