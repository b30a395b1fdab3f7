import type { Manifests } from "../manifests.js";

export interface Declaration {
  readonly range: string;
  readonly file: string;
}

/** Lock files run to megabytes, so they are searched, never parsed. The first group is a version. */
export type LockPattern = (name: string) => RegExp;

export interface Ecosystem {
  readonly locks: Readonly<Record<string, LockPattern>>;
  /** What the manifests in one folder ask for. */
  declaration(manifests: Manifests, folder: string, name: string): Declaration | undefined;
}
