// Reads a file in the encoding that it was saved in, and writes it back in the same one.
import { isUtf8 } from "node:buffer";

interface Encoding {
  readonly bom: Buffer;
  decode(bytes: Buffer): string;
  /** `original` is the file as it was. A character that the encoding lacks comes out wrong, so check the result. */
  encode(text: string, original: Buffer): Buffer;
}

const NO_BOM = Buffer.alloc(0);

function native(name: BufferEncoding, bom = NO_BOM): Encoding {
  return { bom, decode: (bytes) => bytes.toString(name), encode: (text) => Buffer.from(text, name) };
}

function bigEndian(bom = NO_BOM): Encoding {
  const swapped = (bytes: Buffer): Buffer => Buffer.from(bytes.subarray(0, bytes.length & ~1)).swap16();
  return {
    bom,
    decode: (bytes) => swapped(bytes).toString("utf16le"),
    encode: (text) => swapped(Buffer.from(text, "utf16le")),
  };
}

const UTF8 = native("utf8");

const WITH_BOM = [
  native("utf8", Buffer.from([0xef, 0xbb, 0xbf])),
  native("utf16le", Buffer.from([0xff, 0xfe])),
  bigEndian(Buffer.from([0xfe, 0xff])),
];

const CODING_LINE = /^(?:[ \t\f]*(?:#.*)?\r?\n)??[ \t\f]*#.*?coding[:=][ \t]*([\w.-]+)/;

/** Python's names for encodings that the Encoding Standard calls otherwise. */
const PYTHON_CODINGS: Readonly<Record<string, string>> = {
  cp932: "shift_jis",
  cp936: "gbk",
  cp949: "euc-kr",
  cp950: "big5",
  "mac-roman": "macintosh",
};

/** Node decodes legacy encodings but cannot write them, so the bytes of each character are learned from the file. */
function legacy(label: string): Encoding {
  const decoder = new TextDecoder(label);
  return {
    bom: NO_BOM,
    decode: (bytes) => decoder.decode(bytes),
    encode(text, original) {
      const bytesOf = new Map<string, Buffer>();
      for (let start = 0, end = 1; end <= original.length; end++) {
        const character = decoder.decode(original.subarray(end - 1, end), { stream: true });
        if (character === "") continue;
        bytesOf.set(character, original.subarray(start, end));
        start = end;
      }
      decoder.decode();
      return Buffer.concat([...text].map((character) => bytesOf.get(character) ?? Buffer.from(character)));
    },
  };
}

function declaredEncoding(bytes: Buffer): Encoding | undefined {
  const coding = CODING_LINE.exec(bytes.toString("latin1", 0, 512))?.[1]
    ?.toLowerCase()
    .replaceAll("_", "-");
  if (coding === undefined || coding.startsWith("utf")) return undefined;
  if (/^(?:iso-)?latin-?1|^iso-?8859-1$/.test(coding)) return native("latin1");
  try {
    return legacy(PYTHON_CODINGS[coding] ?? coding);
  } catch {
    return undefined;
  }
}

function encodingOf(file: string, bytes: Buffer): Encoding {
  const marked = WITH_BOM.find(({ bom }) => bom.every((byte, index) => bytes[index] === byte));
  if (marked) return marked;
  if (bytes[0] && bytes[1] === 0 && bytes[3] === 0) return native("utf16le");
  if (bytes[1] && bytes[0] === 0 && bytes[2] === 0) return bigEndian();
  const declared = /\.pyw?$/.test(file) ? declaredEncoding(bytes) : undefined;
  // Latin-1 gives every byte a character, so that bytes of an unknown encoding survive a fix.
  return declared ?? (isUtf8(bytes) ? UTF8 : native("latin1"));
}

export function decode(file: string, bytes: Buffer): string {
  const encoding = encodingOf(file, bytes);
  return encoding.decode(bytes.subarray(encoding.bom.length));
}

/** The text in the encoding of `original`; nothing if that would lose a byte or a character. */
export function encodeLike(file: string, original: Buffer, text: string): Buffer | undefined {
  const encoding = encodingOf(file, original);
  const encode = (content: string): Buffer => Buffer.concat([encoding.bom, encoding.encode(content, original)]);
  const bytes = encode(text);
  return encode(decode(file, original)).equals(original) && decode(file, bytes) === text ? bytes : undefined;
}
