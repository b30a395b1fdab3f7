import { firstOf, remember } from "../../support/collections.js";
import type { Manifests } from "../manifests.js";
import { childOf, parentOf } from "../paths.js";
import type { DependencyVersion } from "../project.js";
import { languageOf } from "../sources.js";
import type { Ecosystem } from "./ecosystem.js";
import { NPM } from "./npm.js";
import { PYTHON, rangeInScriptHeader } from "./python.js";
import { allows, boundsAround, boundsOf } from "./versions.js";

/** Tells which versions of a dependency a file runs with. */
export class Dependencies {
  private readonly byFolder = new Map<string, DependencyVersion | undefined>();
  private readonly locked = new Map<string, readonly string[]>();

  constructor(private readonly manifests: Manifests) {}

  versionFor(file: string, name: string): DependencyVersion | undefined {
    const language = languageOf(file);
    const isPython = language === "python";
    const inline = isPython ? rangeInScriptHeader(this.manifests.files.text(file) ?? "", name) : undefined;
    if (inline !== undefined) return { ...boundsOf(inline), file };
    const folder = parentOf(file);
    return remember(this.byFolder, `${language} ${name} ${folder}`, () =>
      this.lookUp(isPython ? PYTHON : NPM, folder, name),
    );
  }

  /** The nearest lock file decides, unless it is out of step with the manifest. */
  private lookUp(ecosystem: Ecosystem, start: string, name: string): DependencyVersion | undefined {
    const { manifests } = this;
    let declared: DependencyVersion | undefined;
    for (const folder of manifests.enclosing(start)) {
      const declaration = declared ? undefined : ecosystem.declaration(manifests, folder, name);
      if (declaration) declared = { ...boundsOf(declaration.range), file: declaration.file };
      const locks = Object.entries(ecosystem.locks).filter(([lock]) => manifests.files.has(folder, lock));
      if (locks.length === 0) continue;
      const locked = firstOf(locks, ([lock, patternFor]) => {
        const file = childOf(folder, lock);
        const versions = this.versionsIn(file, patternFor(name)).filter((version) => allows(declared ?? {}, version));
        return versions.length > 0 ? { ...boundsAround(versions), file } : undefined;
      });
      return locked ?? declared;
    }
    return declared;
  }

  private versionsIn(lock: string, pattern: RegExp): readonly string[] {
    return remember(this.locked, `${lock} ${pattern.source}`, () => {
      const text = this.manifests.files.text(lock) ?? "";
      return [...text.matchAll(pattern)].flatMap(([, version]) => version ?? []);
    });
  }
}
