// Version ranges, reduced to the two inclusive bounds that matter for choosing a spelling or a form.

export interface Bounds {
  readonly lowest?: string;
  readonly highest?: string;
}

/** Stands for "any" in an upper bound: `<2` allows up to 1.9999.9999. */
const ANY = 9999;

const COMPARATOR = /(===?|~=|!=|[<>]=?|[~^=])?\s*v?(\d+(?:\.\d+)*)(\.[x*])?[\w.*+-]*/gi;

function numbersOf(version: string): number[] {
  return (/\d+(?:\.\d+)*/.exec(version)?.[0] ?? "0").split(".").map(Number);
}

/** Pre-release tags are left out of account. */
export function compareVersions(a: string, b: string): number {
  const [left, right] = [numbersOf(a), numbersOf(b)];
  const differences = [0, 1, 2].map((index) => (left[index] ?? 0) - (right[index] ?? 0));
  return differences.find((difference) => difference !== 0) ?? 0;
}

export function allows({ lowest, highest }: Bounds, version: string): boolean {
  return (!lowest || compareVersions(lowest, version) <= 0) && (!highest || compareVersions(version, highest) <= 0);
}

export function boundsAround(versions: readonly string[]): Bounds {
  const sorted = versions.toSorted(compareVersions);
  return { lowest: sorted[0], highest: sorted.at(-1) };
}

/** Reads an npm, Poetry or PEP 440 range. A URL, a tag or a workspace reference has no bounds. */
export function boundsOf(range: string): Bounds {
  if (!/^[\s(]*(?:[<>=~^!]|v?\d)/.test(range)) return {};
  const alternatives = range.split("||").map(boundsOfAll);
  const lows = alternatives.map(({ lowest }) => lowest);
  const highs = alternatives.map(({ highest }) => highest);
  return {
    lowest: lows.every((low) => low !== undefined) ? boundsAround(lows).lowest : undefined,
    highest: highs.every((high) => high !== undefined) ? boundsAround(highs).highest : undefined,
  };
}

function boundsOfAll(comparators: string): Bounds {
  const spelledOut = comparators.replace(/(\S+)\s+-\s+(\S+)/, ">=$1 <=$2");
  const each = [...spelledOut.matchAll(COMPARATOR)].map(([, operator = "", version = "", wildcard]) =>
    boundsOfOne(wildcard && operator.startsWith("=") ? "" : operator, numbersOf(version)),
  );
  return {
    lowest: boundsAround(each.flatMap(({ lowest }) => lowest ?? [])).highest,
    highest: boundsAround(each.flatMap(({ highest }) => highest ?? [])).lowest,
  };
}

function boundsOfOne(operator: string, numbers: readonly number[]): Bounds {
  const lowest = padded(numbers, 0);
  const keeping = (count: number): Bounds => ({ lowest, highest: padded(numbers.slice(0, count), ANY) });
  switch (operator) {
    case "!=":
      return {};
    case ">":
    case ">=":
      return { lowest };
    case "<=":
      return { highest: lowest };
    case "<":
      return { highest: justBelow(numbers) };
    case "^":
      return keeping(numbers.findIndex((number) => number > 0) + 1 || numbers.length);
    case "~":
      return keeping(2);
    case "~=":
      return keeping(numbers.length - 1);
    case "==":
    case "===":
      return { lowest, highest: lowest };
    default:
      return keeping(numbers.length);
  }
}

function justBelow(numbers: readonly number[]): string {
  const last = numbers.findLastIndex((number) => number > 0);
  return padded([...numbers.slice(0, Math.max(last, 0)), (numbers[last] ?? 1) - 1], ANY);
}

function padded(numbers: readonly number[], filler: number): string {
  return [0, 1, 2].map((index) => numbers[index] ?? filler).join(".");
}
