import { describe, expect, test } from "vitest";
import { PY, toolIn, TS } from "../tools/examples.js";

/** What `result` evaluates to, as a tool's description shows it. `…` is what is not known. */
async function resultOf(language, code, others = {}) {
  const files =
    language === "ts"
      ? { "server.ts": `${TS}${code}\nserver.registerTool("a", { description: result }, go);` }
      : { "server.py": `${PY}${code}\n@mcp.tool(description=result)\ndef a(): ...\n` };
  return (await toolIn({ ...others, ...files })).description?.text;
}

describe("TypeScript", () => {
  test.each([
    [`const { a: { b = "x" }, ...rest } = { a: {}, c: "y" }; const result = b + rest.c;`, "xy"],
    [`const [first, ...more] = "a-b-c".split("-"); const result = first.toUpperCase() + more.join("");`, "Abc"],
    [`let result = "a"; for (const part of ["b", "c"]) result += part;`, "abc"],
    [`const list = ["a"]; if (true) list.push("b"); if (false) list.push("c"); const result = list.join("");`, "ab"],
    [`const table = Object.fromEntries(["a", "b"].map((key) => [key, key + key])); const result = table.b;`, "bb"],
    [`const result = Object.assign({ a: "x" }, { a: "y" }).a + new Map([["k", "z"]]).get("k");`, "yz"],
    [`const make = (a) => (b = "y") => a + b; const result = make("x")();`, "xy"],
    [
      `class A { constructor(readonly id) {} get label() { return this.id + this.end(); } end() { return "a"; } }
class B extends A { constructor() { super("x"); } end() { return "b" + super.end(); } }
const result = new B().label;`,
      "xba",
    ],
    [`const result = [{ id: 1, v: "x" }, { id: 2, v: "y" }].find(({ id }) => id === 2)?.v ?? "z";`, "y"],
    [
      `let result = "Looks up."; if (paid) result += " Costs money."; if (slow) result += " Waits.";`,
      "Looks up. Costs money. … Waits. …",
    ],
    [`const result = "known " + fetchText();`, "known …"],
    [`const loop = () => loop(); const result = "a" + loop();`, "a…"],
    [`const one = { ...two }; const two = { ...one }; const result = "a" + one.text;`, "a…"],
  ])("%s", async (code, expected) => {
    expect(await resultOf("ts", code)).toBe(expected);
  });

  test("default exports, re-exports and JSON, in a cycle of imports", async () => {
    const files = {
      "a.ts": `export * from "./b";\nexport { default as first } from "./b";`,
      "b.ts": `import data from "./c.json";\nexport * from "./a";\nexport const second = data.text;\nexport default "x";`,
      "c.json": `{ "text": "y" }`,
    };
    expect(await resultOf("ts", `import { first, second } from "./a";\nconst result = first + second;`, files)).toBe(
      "xy",
    );
  });
});

describe("Python", () => {
  test.each([
    [
      `class A:\n    def __init__(self): self.id = self.label()\nclass B(A):\n    id = "x"\n    def label(self): return self.id\nresult = B().id`,
      "x",
    ],
    [`result = "{} and {b}".format("a", b="b") + " %s" % "c"`, "a and b c"],
    [`result = ", ".join(f"{k}={v}" for k, v in {"a": "1", "b": "2"}.items() if k != "a")`, "b=2"],
    [`table = {"a": "x"} | {"b": "y"}\ntable.update(a="z")\nresult = table["a"] + table.get("c", "w")`, "zw"],
    [`def make(a, *rest, b="y", **more): return a + rest[0] + b + more["c"]\nresult = make("x", "r", c="z")`, "xryz"],
    [`from functools import partial\ndef make(a, b): return a + b\nresult = partial(make, "x")(b="y")`, "xy"],
    [
      `from dataclasses import dataclass, replace\n@dataclass\nclass R:\n    a: str\n    b: str = "y"\nr = replace(R("x"), b="z")\nresult = r.a + r.b`,
      "xz",
    ],
    [
      `class A:\n    id = "x"\n    @classmethod\n    def label(cls): return cls.id\nclass B(A):\n    id = "y"\nresult = type(B()).label()`,
      "y",
    ],
  ])("%s", async (code, expected) => {
    expect(await resultOf("py", code)).toBe(expected);
  });

  test("packages, relative imports and import *", async () => {
    const files = {
      "kit/__init__.py": "from .words import *\n",
      "kit/words.py": "from . import more\nTEXT = 'x' + more.TEXT\n",
      "kit/more.py": "TEXT = 'y'\n",
    };
    expect(await resultOf("py", "import kit\nresult = kit.TEXT", files)).toBe("xy");
  });
});
