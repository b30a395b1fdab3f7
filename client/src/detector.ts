import { Disposable, EventEmitter, workspace, type TextDocument, type Uri, type WorkspaceFolder } from "vscode";
import { debounce } from "./debounce.js";
import { isInLibrary, LIBRARY_GLOB, MANIFEST_GLOB, manifestShowsMcp, sourceShowsMcp } from "./signs.js";

/** Git's diff views and notebook cells have schemes of their own, and so are left alone. */
export const SCHEMES = ["file", "untitled"];

const MAX_MANIFESTS = 1000;
const TYPING_PAUSE_MS = 500;

/** Watches manifests and open files for the first sign of MCP code in each workspace folder. */
export class Detector implements Disposable {
  private readonly changed = new EventEmitter<void>();
  readonly onDidChange = this.changed.event;

  /** Workspace folders, and open files outside them. */
  private readonly places = new Map<string, Uri>();
  private readonly edited = new Set<TextDocument>();
  private readonly subscriptions: Disposable;

  constructor() {
    const watcher = workspace.createFileSystemWatcher(MANIFEST_GLOB, false, false, true);
    const afterTyping = debounce(TYPING_PAUSE_MS, () => {
      this.edited.forEach((document) => this.inspectDocument(document));
      this.edited.clear();
    });
    this.subscriptions = Disposable.from(
      this.changed,
      watcher,
      afterTyping,
      watcher.onDidCreate((uri) => this.inspectManifest(uri)),
      watcher.onDidChange((uri) => this.inspectManifest(uri)),
      workspace.onDidOpenTextDocument((document) => this.inspectDocument(document)),
      workspace.onDidChangeTextDocument(({ document }) => {
        if (!this.isWorthReading(document.uri)) return;
        this.edited.add(document);
        afterTyping.schedule();
      }),
      workspace.onDidChangeWorkspaceFolders(({ removed }) => {
        removed.forEach((folder) => this.places.delete(folder.uri.toString()));
        void this.search().then(() => this.changed.fire());
      }),
      workspace.onDidChangeConfiguration((event) => {
        if (event.affectsConfiguration("truehint.enable")) this.changed.fire();
      }),
    );
  }

  /** There is MCP code somewhere that TrueHint is enabled for. */
  get isNeeded(): boolean {
    return [...this.places.values()].some(isEnabled);
  }

  get folders(): WorkspaceFolder[] {
    return (workspace.workspaceFolders ?? []).filter(({ uri }) => this.places.has(uri.toString()) && isEnabled(uri));
  }

  async search(): Promise<void> {
    workspace.textDocuments.forEach((document) => this.inspectDocument(document));
    for (const uri of await workspace.findFiles(MANIFEST_GLOB, LIBRARY_GLOB, MAX_MANIFESTS)) {
      await this.inspectManifest(uri);
    }
  }

  dispose(): void {
    this.subscriptions.dispose();
  }

  private isWorthReading(uri: Uri): boolean {
    return SCHEMES.includes(uri.scheme) && !isInLibrary(uri.path) && !this.places.has(placeOf(uri).toString());
  }

  private inspectDocument(document: TextDocument): void {
    if (!this.isWorthReading(document.uri)) return;
    if (sourceShowsMcp(document.languageId, document.getText())) this.record(document.uri);
  }

  private async inspectManifest(uri: Uri): Promise<void> {
    if (!this.isWorthReading(uri)) return;
    // A manifest that vanished or cannot be read shows nothing.
    const bytes = await workspace.fs.readFile(uri).then(undefined, () => undefined);
    if (bytes && manifestShowsMcp(uri.path, new TextDecoder().decode(bytes))) this.record(uri);
  }

  private record(uri: Uri): void {
    const place = placeOf(uri);
    this.places.set(place.toString(), place);
    this.changed.fire();
  }
}

function placeOf(uri: Uri): Uri {
  return workspace.getWorkspaceFolder(uri)?.uri ?? uri;
}

function isEnabled(uri: Uri): boolean {
  return workspace.getConfiguration("truehint", uri).get("enable", true);
}
