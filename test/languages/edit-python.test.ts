import { describe } from "vitest";
import { bare, type Case, DELETE, edits, empty, literal, property, reference } from "./edits.js";

const DEF = "def f(): pass";
const deleteLines = (indent: string) =>
  Object.entries(DELETE).map(([key, value]) => `${indent}${key}=${value ? "True" : "False"},`);
const IMPORT = "from mcp.types import ToolAnnotations";

describe("a literal", () => {
  edits("/a.py", {
    "keeps its quotes": {
      slot: literal,
      before: `f("a", "b", «{'title': "x"}»)`,
      after: `f("a", "b", {'title': "x", 'readOnlyHint': True})`,
    },
    "may be a model": { slot: literal, before: "«A(readOnlyHint=(False))»", after: "A(readOnlyHint=(True))" },
    "keeps a camelCase key": {
      slot: literal,
      settings: { read_only_hint: true },
      before: "«A(readOnlyHint=False)»",
      after: "A(readOnlyHint=True)",
    },
    "never repeats a keyword of a mapping": {
      slot: literal,
      before: "«A(**P)»",
      after: 'A(**{**P, "readOnlyHint": True})',
    },
    "breaks its decorator from the outside in": {
      slot: literal,
      settings: DELETE,
      before: ["@m.tool(annotations=«ToolAnnotations(readOnlyHint=True)»)", DEF],
      after: ["@m.tool(", "    annotations=ToolAnnotations(", ...deleteLines("        "), "    )", ")", DEF],
    },
    "keeps its hints in the usual order": {
      slot: literal,
      settings: { read_only_hint: false, destructive_hint: true },
      before: "«A(read_only_hint=True, open_world_hint=True)»",
      after: "A(read_only_hint=False, destructive_hint=True, open_world_hint=True)",
    },
  });
});

describe("a reference", () => {
  edits("/a.py", {
    "to a dict is unpacked": {
      slot: reference("object"),
      before: "f(a=«P or Q»)",
      after: 'f(a={**(P or Q), "readOnlyHint": True})',
    },
    "to a model is copied": {
      slot: reference("model"),
      before: "f(a=«P»)",
      after: 'f(a=P.model_copy(update={"readOnlyHint": True}))',
    },
    "to a copy is not copied again": {
      slot: reference("model"),
      before: "«P.model_copy(update={'a': 1})»",
      after: "P.model_copy(update={'a': 1, 'readOnlyHint': True})",
    },
    "that is replaced leaves its comments": {
      slot: empty,
      before: ["a = «copy(", '    "# no",  # as agreed', ")»"],
      after: ["a = {", "    # as agreed", '    "readOnlyHint": True,', "}"],
    },
    "to None is replaced": { slot: empty, before: "f('a', b=«None»)", after: "f('a', b={'readOnlyHint': True})" },
  });
});

describe("a new keyword", () => {
  edits("/a.py", {
    "fills empty parentheses": {
      before: ["@«m.tool()»  # why", DEF],
      after: ['@m.tool(annotations={"readOnlyHint": True})  # why', DEF],
    },
    "brings parentheses": {
      slot: bare,
      before: ["@«m.tool»", DEF],
      after: ['@m.tool(annotations={"readOnlyHint": True})', DEF],
    },
    "follows a lone long argument": {
      before: ["«m.tool(", '\tdescription="a"', '\t"b"', ")»"],
      after: ["m.tool(", '\tdescription="a"', '\t"b",', '\tannotations={"readOnlyHint": True},', ")"],
    },
    "lines up with the others": {
      before: ["«m.tool(name=a,", "       title=b)»"],
      after: ["m.tool(name=a,", "       title=b,", '       annotations={"readOnlyHint": True})'],
    },
    "breaks a shared line that it overfills": {
      before: ["«m.tool(", '    name="list_all_the_shelves", title="List all of the shelves"', ")»"],
      after: [
        "m.tool(",
        '    name="list_all_the_shelves",',
        '    title="List all of the shelves",',
        '    annotations={"readOnlyHint": True},',
        ")",
      ],
    },
    "follows a long string": {
      before: ['«m.tool(description="""', "a", '""")»'],
      after: ['m.tool(description="""', "a", '""", annotations={"readOnlyHint": True})'],
    },
    "takes the place of a misplaced one": {
      before: "«m.tool(‹readOnlyHint=True›)»",
      after: 'm.tool(annotations={"readOnlyHint": True})',
    },
    "takes the place of a parameter": {
      before: ["@«m.tool()»", "def f(a, /, b, *, ‹readOnlyHint=True›): pass"],
      after: ['@m.tool(annotations={"readOnlyHint": True})', "def f(a, /, b): pass"],
    },
    "may be a class field": {
      slot: property("hints"),
      before: ["«class A:", '    """Doc."""', "", "    def f(self): pass»"],
      after: ["class A:", '    """Doc."""', "", '    hints = {"readOnlyHint": True}', "", "    def f(self): pass"],
    },
  });
});

function importing(before: string[], after = before, name = "ToolAnnotations"): Case {
  return {
    form: "model",
    before: [...before, "«m.tool()»"],
    after: [...after, `m.tool(annotations=${name}(readOnlyHint=True))`],
  };
}

describe("the model", () => {
  const server = "from mcp.server.fastmcp import FastMCP";
  const longImport = ["CallToolResult", "EmbeddedResource", "ImageContent", "TextContent"];
  edits("/a.py", {
    "is already imported": importing([IMPORT]),
    "has an alias": importing([`${IMPORT} as Hints`], undefined, "Hints"),
    "comes with a star": importing(["from mcp.types import *"]),
    "is in an imported module": importing(["import mcp.types as t"], undefined, "t.ToolAnnotations"),
    "is in `types`": importing(["from mcp import types"], undefined, "types.ToolAnnotations"),
    "is in `mcp.types`": importing(["import mcp.types"], undefined, "mcp.types.ToolAnnotations"),
    "is not under a rebound `mcp`": importing(
      ["import mcp.types", "mcp = S()"],
      ["import mcp.types", IMPORT, "mcp = S()"],
    ),
    "is not in the standard `types`": importing(["import types"], ["import types", IMPORT]),
    "is not there only for type checkers": importing(
      [server, "if TYPE_CHECKING:", `    ${IMPORT}`],
      [server, IMPORT, "if TYPE_CHECKING:", `    ${IMPORT}`],
    ),
    "does not shadow the project's own class": importing(
      [server, "from .own import ToolAnnotations"],
      [server, `${IMPORT} as McpToolAnnotations`, "from .own import ToolAnnotations"],
      "McpToolAnnotations",
    ),
    "is imported next to the SDK": importing(
      ["import os", "", `${server}  # noqa`, "from z import y"],
      ["import os", "", `${server}  # noqa`, IMPORT, "from z import y"],
    ),
    "is imported among the packages": importing(
      ["import os", "", "import httpx", "from redis import Redis", "", "from shop.server import m"],
      ["import os", "", "import httpx", IMPORT, "from redis import Redis", "", "from shop.server import m"],
    ),
    "starts a section of packages": importing(
      ["import os", "", "from .server import m"],
      ["import os", "", IMPORT, "", "from .server import m"],
    ),
    "joins an import in order": importing(
      ["from mcp.types import Tool as T, ToolChoice"],
      ["from mcp.types import Tool as T, ToolAnnotations, ToolChoice"],
    ),
    "joins an import of several lines": importing(
      ["from mcp.types import (", "    INTERNAL_ERROR,", "    Tool,  # used", ")"],
      ["from mcp.types import (", "    INTERNAL_ERROR,", "    Tool,  # used", "    ToolAnnotations,", ")"],
    ),
    "breaks an import that it overfills": importing(
      [`from mcp.types import ${longImport.join(", ")}`],
      ["from mcp.types import (", ...[...longImport, "ToolAnnotations"].map((name) => `    ${name},`), ")"],
    ),
    "is imported under the docstring": importing(['"""Doc."""', ""], ['"""Doc."""', "", IMPORT, ""]),
    "is imported under `__future__`": importing(
      ["from __future__ import annotations", ""],
      ["from __future__ import annotations", "", IMPORT, ""],
    ),
    "is imported under the shebang": importing(
      ["#!/usr/bin/env python", "# coding: utf-8"],
      ["#!/usr/bin/env python", "# coding: utf-8", "", IMPORT],
    ),
  });
});
