// The licences of the packages that end up in dist/.
import fs from "node:fs";
import path from "node:path";

const PACKAGE_FOLDER = /^.*node_modules[\\/](?:@[^\\/]+[\\/])?[^\\/]+/;
const LICENCE_FILE = /^(licen[cs]e|copying|notice|third-?party-?notice)/i;

function noticeFor(folder) {
  const { name, version, license } = JSON.parse(fs.readFileSync(path.join(folder, "package.json"), "utf8"));
  const texts = fs
    .readdirSync(folder)
    .filter((file) => LICENCE_FILE.test(file))
    .map((file) => fs.readFileSync(path.join(folder, file), "utf8").trim());
  return [`${name} ${version} (${license})`, ...texts].join("\n\n");
}

export function thirdPartyNotices(bundledFiles) {
  const folders = new Set(bundledFiles.flatMap((file) => PACKAGE_FOLDER.exec(file) ?? []));
  const notices = [...new Set([...folders].map(noticeFor))].sort();
  return ["TrueHint includes the following packages.", ...notices].join(`\n\n${"-".repeat(80)}\n\n`) + "\n";
}
