import { createRequire } from "node:module";
import path from "node:path";
import type { Page } from "playwright-core";
import { OPTIONS, PATIENCE_MS } from "./support.js";

let page: Promise<Page>;

/** The window that the suite is running in, as a person sees and clicks it. */
export function workbench() {
  return (page ??= connect());
}

export async function photograph(title: string) {
  const file = path.join(OPTIONS.repository, "out", "editor", `${title.replace(/\W+/g, "-")}.png`);
  await (await workbench()).screenshot({ path: file });
}

async function connect() {
  const { chromium } = createRequire(path.join(OPTIONS.repository, "package.json"))("playwright-core");
  const browser = await chromium.connectOverCDP(`http://127.0.0.1:${OPTIONS.port}`);
  const found = browser
    .contexts()
    .flatMap((context) => context.pages())
    .find((candidate) => candidate.url() !== "about:blank");
  found.setDefaultTimeout(PATIENCE_MS);
  return found;
}
