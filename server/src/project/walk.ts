import type { SkippedFile } from "../rules/finding.js";
import { remember } from "../support/collections.js";
import type { Configs } from "./configs.js";
import { fileExclusion, folderExclusion, isMindStudioSource } from "./exclusions.js";
import { Gitignores, type IgnoreRules, isIgnored } from "./gitignore.js";
import type { Manifests } from "./manifests.js";
import { childOf, isWithin } from "./paths.js";
import { languageOf, MINDSTUDIO_MANIFEST } from "./sources.js";

export interface Walk {
  /** Source files and MindStudio manifests, sorted. */
  readonly files: ReadonlySet<string>;
  /** The folders that were entered. */
  readonly folders: ReadonlySet<string>;
  /** Folders that could not be read. */
  readonly skipped: readonly SkippedFile[];
}

interface Visit {
  readonly path: string;
  readonly isFolder: boolean;
  readonly rules: IgnoreRules;
}

export class Walker {
  private readonly gitignores: Gitignores;
  private readonly trees = new Map<string, Walk>();
  private readonly packages = new Map<string, Walk>();

  constructor(
    private readonly manifests: Manifests,
    private readonly configs: Configs,
  ) {
    this.gitignores = new Gitignores(manifests);
  }

  /** Everything below a folder. */
  tree(root: string): Walk {
    return remember(this.trees, root, () => this.walk(root, () => true));
  }

  /** What is below a folder and not in a package or repository of its own. */
  package(root: string): Walk {
    const { manifests } = this;
    const belongs = (folder: string): boolean => manifests.packageOf(folder) !== folder && !manifests.isGitRoot(folder);
    return remember(this.packages, root, () => this.walk(root, belongs));
  }

  private walk(root: string, enters: (folder: string) => boolean): Walk {
    const { files } = this.manifests;
    const found: string[] = [];
    const skipped: SkippedFile[] = [];
    const covered = [files.host.realPath(root)];
    const pending: Visit[] = [{ path: root, isFolder: true, rules: this.gitignores.above(root) }];

    /** A link is followed only out of what is covered already, which ends loops and lists no file twice. */
    const leadsSomewhereNew = (link: string): boolean => {
      const target = files.host.realPath(link);
      if (covered.some((path) => isWithin(path, target) || isWithin(target, path))) return false;
      covered.push(target);
      return true;
    };

    for (const { path: folder, rules: outer } of pending) {
      const listing = files.list(folder);
      if ("reason" in listing) {
        skipped.push({ file: folder, reason: listing.reason });
        continue;
      }
      const rules = this.gitignores.inside(folder, outer);
      for (const { name, kind, isLink } of listing) {
        const isFolder = kind === "folder";
        if (!isFolder && !languageOf(name) && name !== MINDSTUDIO_MANIFEST) continue;
        const path = childOf(folder, name);
        const visit = { path, isFolder, rules: isFolder && isMindStudioSource(files, path) ? [] : rules };
        if (!this.keeps(visit) || (isFolder && !enters(path)) || (isLink && !leadsSomewhereNew(path))) continue;
        if (isFolder) pending.push(visit);
        else found.push(path);
      }
    }
    return { files: new Set(found.sort()), folders: new Set(pending.map(({ path }) => path)), skipped };
  }

  private keeps({ path, isFolder, rules }: Visit): boolean {
    const exclusion = (isFolder ? folderExclusion : fileExclusion)(this.manifests.files, path);
    return !exclusion && !isIgnored(rules, path, isFolder) && (isFolder || !this.configs.excludes(path));
  }
}
