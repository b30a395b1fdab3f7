import { describe, expect, test } from "vitest";
import { parse } from "../support/parse.js";
import { lowersIn } from "./lowers.js";

describe("expressions", () => {
  lowersIn("/a.ts", [
    [
      "[1, -2, 'a\\u0062', `c`, true, null, undefined, void 0, , ...r]",
      "[1, -2, 'ab', 'c', true, null, undefined, undefined, undefined, *r]",
    ],
    ["`a${b}c${d}`", "template('a', b, 'c', d)"],
    ["sql`select 1`", "sql(template('select 1'))"],
    ["a?.b[c]?.(d)", "a.b[c](d)"],
    ["new A<T>(b); new C", "A(b); C()"],
    ["await f((<T>a as B satisfies C)!)", "f(a)"],
    [
      "({ a, b: 1, [c]: 2, ...d, e() {}, f: () => 1 })",
      "{'a': a, 'b': 1, c: 2, **d, 'e': method e() {}, 'f': arrow f() {return 1}}",
    ],
    ["a + b + c - d", "?((a + b + c), d)"],
    ["a !== b && !c || (d ?? e in f)", "((not (a == b) and not c) or (d ?? (e in f)))"],
    ["a ? typeof b : c", "if a then typeof b else c"],
    ["a += 1; b++; c.d ??= e; f -= 1", "a = (a + 1); b = (b + 1); c.d = (c.d ?? e); f = ?(f, 1)"],
    ["delete a[b]; /x+/g; void f()", "%delete(a, b); RegExp('x+'); ?(f())"],
    ["(0, a.b)(c)", "a.b(c)"],
  ]);
  lowersIn("/a.tsx", [["<a b={f()} {...c}><d>{e}</d></a>", "?(f(), c, e)"]]);
  lowersIn("/a.json", [['{ "a": [1, -1, null], "b": { "c": true } }', "{'a': [1, -1, null], 'b': {'c': true}}"]]);
});

describe("declarations", () => {
  lowersIn("/a.ts", [
    ["let a; var b = 1; declare const c: C", "let a = undefined; var b = 1; let c as C = ?()"],
    ["const a = b as C, d = e as const, f: Promise<g.H | null> = i", "let a as C = b; let d = e; let f as g.H = i"],
    ["const a: A | B = 1, b: InstanceType<typeof C> = 2", "let a = 1; let b as C = 2"],
    ["const { a, b: c = 1, ...r } = s", "let %0 = s; let a = %0.a; let c = (%0.b ?? 1); let r = %rest(%0, 'a', 'b')"],
    ["const [, { a }, ...r] = s", "let %0 = s; let %1 = %0[1]; let a = %1.a; let r = %0.slice(2)"],
    ["({ a, b: o.c = 1 } = s)", "{let %0 = s; a = %0.a; o.c = (%0.b ?? 1)}"],
    [
      "function f(): void; function f(this: T, { a }: A, b = 1, ...c): R {}",
      "let f = function f(%0 as A, b = 1, *c) as R {var a = %0.a}",
    ],
    ["enum E { A, B = 5, C, D = 'd' }", "let E = {'A': 0, 'B': 5, 'C': 6, 'D': 'd'}"],
    ["namespace N { export const a = 1 }", "let N = arrow() {let a = 1; return {'a': a}}()"],
    ["interface I {} type T = 1", ""],
  ]);
});

describe("classes", () => {
  lowersIn("/a.ts", [
    [
      "abstract class A extends B<T> implements I { abstract m(): void; x: X; static y = 1; #z = 2 }",
      "let A = abstract class A(B) implements I {'x' as X: undefined; static 'y': 1; '#z': 2}",
    ],
    [
      "class A { constructor(private a: T) { super() } }",
      "let A = class A() {'constructor': constructor constructor(a as T) {this.a as T = a; super()}}",
    ],
    [
      "class A { get a() {} set a(v) {} static b() {} }",
      "let A = class A() {'a': getter a() {}; '%set': method a(v) {}; static 'b': static b() {}}",
    ],
    [
      "@D class A { @T({}) m() {} @U f = () => {} }",
      "let A = class A() {'m': method m() {}; 'f': arrow f() {}; T({})(@m); U(@f); D(@A)}",
    ],
  ]);
});

describe("modules", () => {
  lowersIn("/a.ts", [
    [
      "import a, { b as c, type D } from 'm'; import * as e from 'n'; import 'o'",
      "let a = <m#default>; let c = <m#b>; let D = <m#D>; let e = <n>; <o>",
    ],
    ["import a = require('m'); require('n'); await import('o'); require(p)", "let a = <m>; <n>; <o>; require(p)"],
    ["export const a = 1, { b } = c", "let a = 1; let %0 = c; let b = %0.b; export a a; export b b"],
    ["export default function f() {}", "let f = function f() {}; export default f"],
    ["export default () => {}", "export default arrow() {}"],
    [
      "export { a as b }; export { c } from 'm'; export * from 'n'; export * as o from 'o'",
      "export b a; export c <m#c>; export * <n>; export o <o>",
    ],
    ["module.exports = a; exports.b = 1; module.exports.c = 2", "export = a; export b 1; export c 2"],
    ["exports.a = exports.b = void 0", "undefined"],
  ]);
});

describe("control flow", () => {
  lowersIn("/a.ts", [
    ["if (a) b; else if (c) { d } else throw e", "if a then {b} else if c then {d} else {throw e}"],
    [
      "switch (a.b) { default: z; case 1: case 2: x; break; case 3: { y; break } }",
      "if ((a.b == 1) or (a.b == 2)) then {x} else if (a.b == 3) then {y} else {z}",
    ],
    ["switch (f()) { case 1: x }", "let %0 = f(); if (%0 == 1) then {x}"],
    ["try { a } catch (e) { b } finally { c }", "{{a}; catch ?() then {let e = ?(); b}; {c}}"],
    ["for (const a of b) continue", "for %0 of b {let a = %0; continue}"],
    ["for (k in o) {}", "for %0 of Object.keys(o) {k = %0}"],
    ["for (let i = 0; i < n; i++) f()", "{let i = 0; for %0 of ?(?(i, n)) {f(); i = (i + 1)}}"],
    ["x: while (a) break x", "for %0 of ?(a) {break}"],
  ]);
});

test("only comments are directives", () => {
  const text = [
    "// truehint-ignore[a]",
    "f('// truehint-ignore', `${a} /* truehint-ignore */`, { /* truehint-ignore[b] truehint-ignore */ });",
    "g(); // truehint-ignore[c]",
  ].join("\n");
  expect(parse("/a.ts", text).directives.map(({ start, end }) => text.slice(start, end))).toEqual([
    "// truehint-ignore[a]",
    "/* truehint-ignore[b] truehint-ignore */",
    "// truehint-ignore[c]",
  ]);
});
