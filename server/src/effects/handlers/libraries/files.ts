// The file system.
import * as sense from "../../words/vocabulary/senses.js";
import type { Sense } from "../../words/vocabulary/senses.js";
import { CALLER_PART, makersOf, UNKNOWN_PART, type Call, type Operand, type Reader } from "../call.js";
import { isScratch } from "../incidental.js";
import { anyOfSenses, atMost } from "../senses.js";
import type { Library } from "./library.js";

const LISTING = /\.(?:r?glob|iterdir|listdir|scandir|readdir)/;

const MOVES: Sense = [{ effect: "update", strength: "strong" }];

/**
 * A change to a file counts in full where the caller names the file or fills it, or where a named or listed file is
 * deleted. Elsewhere it may be the server's own affair. That a file is scratch is only a guess from its name.
 */
function changeTo(path: Operand, meaning: Sense, content?: Operand): Sense | undefined {
  const sketches = path.sketches();
  if (sketches.includes(CALLER_PART)) return meaning;
  const origin = path.origin();
  if (isScratch(origin)) return undefined;
  const isNamed = (sketch: string): boolean =>
    sketch.includes(CALLER_PART) ||
    !sketch.slice(sketch.lastIndexOf("/") + 1).includes(UNKNOWN_PART) ||
    LISTING.test(origin);
  const isChosen = sketches.some((sketch) => sketch.endsWith(CALLER_PART));
  const isMeant = meaning === sense.DELETES || content?.sketches().some((text) => text.includes(CALLER_PART));
  return isChosen || (isMeant && sketches.some(isNamed)) ? meaning : atMost("fair", meaning);
}

function at(position: number, meaning: Sense): Reader {
  return (call) => changeTo(call.argument(position, "path", "file", "dst", "filename", "fp"), meaning);
}

function onReceiver(meaning: Sense): Reader {
  return (call) => changeTo(call.receiver(), meaning, call.argument(0));
}

function senseOfMode(mode: string): Sense {
  if (mode.includes("x")) return sense.ESTABLISHES;
  if (mode.includes("a")) return sense.CREATES;
  if (mode.includes("w")) return sense.OVERWRITES;
  return mode.includes("+") ? sense.CHANGES : sense.READS;
}

function opened(path: Operand, mode: Operand, usual: string, content?: Operand): Sense | undefined {
  const meanings = (mode.isGiven() ? mode.sketches() : [usual]).map(senseOfMode);
  return anyOfSenses(meanings.map((meaning) => (meaning === sense.READS ? meaning : changeTo(path, meaning, content))));
}

const open: Reader = (call) => opened(call.argument(0, "file"), call.argument(1, "mode"), "r");
const writeFile: Reader = (call) => opened(call.argument(0), call.option("flag", "flags"), "w", call.argument(1));

/** A folder that the caller did not ask for is only made ready for something else. */
function folderAt(path: (call: Call) => Operand): Reader {
  return (call) => (path(call).sketches().includes(CALLER_PART) ? atMost("fair", sense.ENSURES) : sense.NOTHING);
}

const makeFolder = folderAt((call) => call.argument(0, "name", "path"));

/** `to_csv()` without a path returns the text, and `save(buffer)` fills memory. */
const exportTo: Reader = (call) => {
  const path = call.argument(0, "path", "path_or_buf", "fname", "filename", "fp");
  const isNamed = path.sketches().some((sketch) => sketch.includes(CALLER_PART) || /\.\w+$/.test(sketch));
  return isNamed && !/BytesIO|StringIO/.test(path.origin()) ? changeTo(path, sense.OVERWRITES) : sense.NOTHING;
};

/** `Path.replace` takes one argument, and `str.replace` two. */
const replacePath: Reader = (call) =>
  call.operands().length === 1 ? changeTo(call.argument(0), MOVES) : sense.NOTHING;

/** An option such as a screenshot's `path`, which makes a read write a file. */
export const savesToPath: Reader = (call) => {
  const path = call.option("path");
  return path.isGiven() ? [...sense.READS, ...(changeTo(path, sense.OVERWRITES) ?? [])] : sense.READS;
};

export const savesFile = (position: number): Reader => at(position, sense.OVERWRITES);

/** A Node method without the `Sync` that its twin adds. */
function withTwins(names: string): string {
  return `${names} ${names.replace(/\w+/g, "$&Sync")}`;
}

export const FILE_LIBRARIES: readonly Library[] = [
  {
    from: "fs fs-extra graceful-fs fs-jetpack Deno Bun",
    reach: "closed",
    calls: [
      [
        sense.READS,
        withTwins(`readFile readdir readJson stat lstat access exists pathExists realpath readlink opendir glob
          createReadStream readTextFile`),
      ],
      [writeFile, withTwins("writeFile outputFile writeJson outputJson createWriteStream writeTextFile Bun.write")],
      [open, withTwins("open")],
      [(call) => changeTo(call.argument(0), sense.CREATES, call.argument(1)), withTwins("appendFile")],
      [at(0, sense.DELETES), withTwins("unlink rm rmdir remove emptyDir")],
      [at(0, sense.SETS), withTwins("chmod chown utimes truncate")],
      [at(1, MOVES), withTwins("rename move")],
      [at(1, sense.SAVES), withTwins("copyFile cp copy symlink link")],
      [makeFolder, withTwins("mkdir mkdirp mkdirs ensureDir")],
    ],
  },
  { from: "rimraf del trash send2trash", reach: "closed", otherwise: at(0, sense.DELETES) },
  { from: "write-file-atomic", reach: "closed", otherwise: savesFile(0) },
  { from: "glob fast-glob globby", reach: "closed", otherwise: sense.READS },
  {
    from: "open io.open codecs.open gzip.open aiofiles os shutil",
    reach: "closed",
    calls: [
      [open, "open"],
      [sense.NOTHING, "os.open"],
      [sense.READS, "listdir scandir walk stat exists isfile isdir getsize getmtime disk_usage"],
      [at(0, sense.DELETES), "os.remove unlink rmdir removedirs rmtree"],
      [at(0, sense.SETS), "chmod chown utime os.truncate"],
      [at(1, MOVES), "os.rename os.replace shutil.move"],
      [at(1, sense.SAVES), "shutil.copy copy2 copyfile copytree symlink unpack_archive"],
      [makeFolder, "mkdir makedirs"],
    ],
  },
  {
    from: "pathlib anyio.Path aiopath",
    knownAs: /(?:path|file|dir|folder)$/i,
    reach: "closed",
    calls: [
      [sense.READS, "read_text read_bytes iterdir glob rglob exists is_file is_dir stat"],
      [onReceiver(sense.OVERWRITES), "write_text write_bytes"],
      [onReceiver(sense.DELETES), "unlink rmdir"],
      [onReceiver(sense.ENSURES), "touch symlink_to"],
      [at(0, MOVES), "rename"],
      [replacePath, "replace"],
      [(call) => opened(call.receiver(), call.argument(0, "mode"), "r"), "open"],
      [folderAt((call) => call.receiver()), "mkdir"],
    ],
  },
  {
    from: "pandas polars numpy matplotlib PIL openpyxl docx pptx fitz pymupdf pypdf sharp exceljs jimp",
    calls: [
      [
        exportTo,
        `to_csv to_excel to_json to_parquet to_pickle write_csv write_parquet save savefig savetxt toFile writeFile`,
      ],
      [sense.SAVES, "to_sql"],
      [sense.READS, "read_csv read_excel read_json read_parquet read_sql load_workbook"],
    ],
  },
  {
    from: "zipfile tarfile",
    calls: [
      [open, "ZipFile tarfile.open"],
      [(call) => (makersOf(call).length > 0 ? at(0, sense.SAVES)(call) : sense.NOTHING), "extractall"],
    ],
  },
];
