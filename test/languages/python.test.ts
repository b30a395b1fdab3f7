import { describe, expect, test } from "vitest";
import { parse } from "../support/parse.js";
import { lowersIn } from "./lowers.js";

describe("expressions", () => {
  lowersIn("/a.py", [
    ["[1_0, -2.5, 0x1f, 1j, True, None, ..., *r, (), {a}]", "[10, -2.5, 31, ?(), true, null, ?(), *r, [], [a]]"],
    [String.raw`["\x41\u0042\103\q\"", r"\n", b'b', '''c''']`, String.raw`['ABC\q"', '\n', 'b', 'c']`],
    ["'''a\\\r\nb\r\nc'''", "'ab\nc'"],
    ["f'a{b!r:>{w}}{{c}}' 'd'", "template('a', b, '{c}', 'd')"],
    ["a.b[c](d, *e, f=1, **g)", "a.b[c](d, *e, 'f': 1, **g)"],
    ["a[b, c]; a[1:]", "a[[b, c]]; a[?(1)]"],
    ["{'a': 1,  # why\n **b, c: lambda x, y=1: x}", "{'a': 1, **b, c: arrow(x, y = 1) {return x}}"],
    ["a + b + c - d", "?((a + b + c), d)"],
    ["a is not b and c not in d or not e == f", "((not (a == b) and not (c in d)) or not (e == f))"],
    ["a < b == c", "?(a, b, c)"],
    ["(await a) if (b := c) else super().d", "if var b = c then a else super.d"],
    ["from typing import cast\ncast(T, a)", "var cast = <typing#cast>; a"],
    ["from sql import cast\ncast(a, T)", "var cast = <sql#cast>; cast(a, T)"],
    ["[f(x) for x in xs if x]", "xs.filter(arrow(x) {return x}).map(arrow(x) {return f(x)})"],
    ["f(y for x in xs for y in x)", "f(xs.flatMap(arrow(x) {return x.map(arrow(y) {return y})}))"],
    ["{k: v for k, v in p}", "dict(p.map(arrow(%0) {var k = %0[0]; var v = %0[1]; return [k, v]}))"],
  ]);
});

describe("assignments", () => {
  lowersIn("/a.py", [
    [
      "a = 1; b: T = 2; self.c: 'm.T' = 3; d: T",
      "var a = 1; var b as T = 2; self.c as m.T = 3; var d as T = undefined",
    ],
    ["a = b = f()", "var %0 = f(); var a = %0; var b = %0"],
    ["a, *b, c = s", "var %0 = s; var a = %0[0]; var b = %0.slice(1, -1); var c = %0[-1]"],
    ["a += 1; b |= c; d -= 1", "var a = (a + 1); var b = (b | c); var d = ?(d, 1)"],
    ["del a[b], c", "%delete(a, b); ?(c)"],
    ["def f():\n global a\n a = 1\na = 2", "var f = function f() {a = 1}; var a = 2"],
    ["type A = B | None", "var A = (B | null)"],
    ["with a as b, c, d as (e, f): g", "var b = a; c; var %0 = d; var e = %0[0]; var f = %0[1]; g"],
  ]);
});

describe("definitions", () => {
  lowersIn("/a.py", [
    [
      "def f(a, /, b: T = 1, *c: U, d, **e) -> R:\n 'Doc.'\n pass",
      "var f = function f(a, b as T = 1, *c as U, kw d, **e) as R doc 'Doc.' {}",
    ],
    [
      "def f(*, a: Annotated[str, F(d='x')] | B | None):\n f'no'",
      "var f = function f(kw a as (Annotated[[str, F('d': 'x')]] | B | null)) {template('no')}",
    ],
    ["@a.b(1)\n@c\nasync def f(): pass", "var f = function f() {}; c(@f); a.b(1)(@f)"],
    ["@overload\ndef f(): ...\ndef f(): 1", "var f = function f() {1}"],
    [
      "@d\nclass A(B, metaclass=M):\n 'Doc.'\n x: T = 1\n y: U",
      "var A = class A(B) doc 'Doc.' {'x' as T: 1; 'y' as U: undefined}; d(@A)",
    ],
    [
      "class A:\n def __init__(self): pass\n @t\n def m(self): pass",
      "var A = class A() {'__init__': constructor __init__(self) {}; 'm': method m(self) {}; t(@m)}",
    ],
    [
      "class A:\n @property\n def p(s): 1\n @p.setter\n def p(s): 2\n @staticmethod\n def q(): 3",
      "var A = class A() {'p': getter p(s) {1}; '%set': method p(s) {2}; 'q': static q() {3}}",
    ],
    ["class A:\n f()", "var A = class A() {static '%0': arrow() {f()}()}"],
  ]);
});

describe("imports", () => {
  lowersIn("/a.py", [
    ["import a.b, c.d as e", "var a = <a>; var e = <c.d>"],
    ["from ..a.b import (c, d as e)\nfrom . import f", "var c = <..a.b#c>; var e = <..a.b#d>; var f = <.#f>"],
    ["from __future__ import annotations\nfrom a import *", "export * <a>"],
  ]);
});

describe("control flow", () => {
  lowersIn("/a.py", [
    ["if a: b\nelif c: d\nelse: raise e from f", "if a then {b} else if c then {d} else {throw e}"],
    ["for a in b: continue\nelse: c", "for %0 of b {var a = %0; continue}; {c}"],
    ["while a: break", "for %0 of ?(a) {break}"],
    ["try: a\nexcept E as e: b\nelse: c\nfinally: d", "{{a}; catch ?() then {var e = ?(); b}; {c}; {d}}"],
    [
      "match a:\n case 'x' | B.C: y\n case -1 if g: z\n case _: w",
      "if ((a == 'x') or (a == B.C)) then {y} else if ((a == -1) and g) then {z} else {w}",
    ],
    [
      "match f():\n case P(x=v): y\n case ('a' | 'b') as n: z\n case o: w",
      "var %0 = f(); if ?() then {var v = ?(); y} else if ((%0 == 'a') or (%0 == 'b')) then {var n = %0; z} else {var o = %0; w}",
    ],
  ]);
});

test("only comments are directives", () => {
  const text = "# truehint-ignore[a]\r\nf('# truehint-ignore',  # truehint-ignore[b]\r\n)  # other\r\n";
  expect(parse("/a.py", text).directives.map(({ start, end }) => text.slice(start, end))).toEqual([
    "# truehint-ignore[a]",
    "# truehint-ignore[b]",
  ]);
});
