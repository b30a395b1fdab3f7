import { URI } from "vscode-uri";

const UNTITLED_FOLDER = "/truehint-untitled";

const EXTENSIONS: Readonly<Record<string, string>> = {
  typescript: "ts",
  typescriptreact: "tsx",
  javascript: "js",
  javascriptreact: "jsx",
  python: "py",
};

/** The canonical path of a `file:` URI, however its drive letter is written and escaped. Nothing for other schemes. */
export function fileOf(uri: string): string | undefined {
  const { scheme, authority, path } = URI.parse(uri);
  if (scheme !== "file") return undefined;
  if (authority && authority !== "localhost") return `//${authority}${path}`;
  return path.replace(/^\/([a-z]:)/i, (_, drive: string) => drive.toLowerCase()).replace(/(?<=[^:])\/$/, "");
}

/** Like `fileOf`, and gives an untitled buffer a made-up path that shows its language. */
export function bufferFileOf(uri: string, languageId: string): string | undefined {
  const { scheme, path } = URI.parse(uri);
  if (scheme !== "untitled") return fileOf(uri);
  const extension = EXTENSIONS[languageId];
  return extension && `${UNTITLED_FOLDER}/${encodeURIComponent(path)}.${extension}`;
}

export function uriOf(file: string): string {
  return URI.file(file).toString();
}
