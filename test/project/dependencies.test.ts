import { expect, test } from "vitest";
import { boundsOf } from "../../server/src/project/dependencies/versions.js";
import { layoutOf } from "../support/layout.js";
import { at } from "../support/memory-host.js";

test.each([
  ["1.2.3", "1.2.3", "1.2.3"],
  ["^1.2.3", "1.2.3", "1.9999.9999"],
  ["^0.5.1", "0.5.1", "0.5.9999"],
  ["~1.2.3", "1.2.3", "1.2.9999"],
  ["1.x", "1.0.0", "1.9999.9999"],
  ["^2.0.0-alpha.1", "2.0.0", "2.9999.9999"],
  ["^1.5 || ^2", "1.5.0", "2.9999.9999"],
  ["1.2.0 - 1.4.0", "1.2.0", "1.4.0"],
  [">=1.6", "1.6.0", undefined],
  [">= 1.6, < 2, != 1.7.0", "1.6.0", "1.9999.9999"],
  ["(<1.7.0)", undefined, "1.6.9999"],
  ["~=1.6", "1.6.0", "1.9999.9999"],
  ["~=1.6.2", "1.6.2", "1.6.9999"],
  ["==1.6", "1.6.0", "1.6.0"],
  ["==1.*", "1.0.0", "1.9999.9999"],
  ["==2.0.0b1", "2.0.0", "2.0.0"],
  ["latest", undefined, undefined],
  ["workspace:^1.0.0", undefined, undefined],
  ["@ git+https://example.com/sdk@v1.0", undefined, undefined],
])("%s allows %s to %s", (range, lowest, highest) => {
  expect(boundsOf(range)).toEqual({ lowest, highest });
});

function versionOf(name, file, files) {
  const found = layoutOf({ [file]: "", ...files }).dependencies.versionFor(at(file), name);
  return found && `${found.lowest}..${found.highest} ${found.file.replace("/project/", "")}`;
}

const MANIFEST = { "package.json": { dependencies: { "@acme/sdk": "^1.2.0" } } };

test.each([
  [
    "package-lock.json",
    {
      packages: {
        "": MANIFEST["package.json"],
        "node_modules/@acme/sdk": { version: "1.5.0" },
        "node_modules/other/node_modules/@acme/sdk": { version: "1.3.0" },
      },
    },
  ],
  ["npm-shrinkwrap.json", { dependencies: { "@acme/sdk": { version: "1.5.0" } } }],
  ["pnpm-lock.yaml", "packages:\n  '@acme/sdk@0.9.0':\n    x: 1\n  '@acme/sdk@1.5.0(zod@4.0.0)':\n"],
  ["pnpm-lock.yaml", "packages:\n  /@acme/sdk/1.5.0_zod@3.0.0:\n"],
  ["yarn.lock", '"@acme/sdk-extra@^1.0.0":\n  version "1.9.0"\n\n"@acme/sdk@^1.2.0":\r\n  version "1.5.0"\n'],
  ["yarn.lock", '"@acme/sdk@npm:^1.2.0":\n  version: 1.5.0\n'],
  ["bun.lock", '{ "packages": { "@acme/sdk": ["@acme/sdk@1.5.0", "", {}], } }'],
])("reads %s (%#)", (lock, content) => {
  expect(versionOf("@acme/sdk", "src/a.ts", { ...MANIFEST, [lock]: content })).toBe(`1.5.0..1.5.0 ${lock}`);
});

const tomlLock = (version) =>
  `[[package]]\nname = "fastmcp"\nversion = "3.0.0"\n[[package]]\nname = "mcp"\nversion = "${version}"\n`;
const PYPROJECT = {
  "pyproject.toml": '[project]\ndependencies = ["mcp-extra==9", "MCP[cli] >=1.2; os_name != \'nt\'"]',
};

test.each([
  [{ ...PYPROJECT, "uv.lock": tomlLock("1.6.0") }, "1.6.0..1.6.0 uv.lock"],
  [{ "poetry.lock": tomlLock("1.6.0") }, "1.6.0..1.6.0 poetry.lock"],
  [{ "pdm.lock": tomlLock("1.6.0") }, "1.6.0..1.6.0 pdm.lock"],
  [{ "Pipfile.lock": { default: { mcp: { hashes: [], version: "==1.6.0" } } } }, "1.6.0..1.6.0 Pipfile.lock"],
  [PYPROJECT, "1.2.0..undefined pyproject.toml"],
  [{ ...PYPROJECT, "uv.lock": tomlLock("1.0.0") }, "1.2.0..undefined pyproject.toml"],
  [{ ...PYPROJECT, "requirements-prod.txt": "mcp==1.4.1 \\\n  --hash=sha256:1" }, "1.4.1..1.4.1 requirements-prod.txt"],
  [{ "requirements.txt": "# mcp==1.0\nmcp  # 2 reasons\n" }, "undefined..undefined requirements.txt"],
  [{ "pyproject.toml": '[tool.poetry.dependencies]\nmcp = { version = "^1.3" }' }, "1.3.0..1.9999.9999 pyproject.toml"],
  [
    { ...PYPROJECT, "app/a.py": '# /// script\n# dependencies = [\n#   "mcp==1.9.4",\n# ]\n# ///\n' },
    "1.9.4..1.9.4 app/a.py",
  ],
  [{ "pyproject.toml": "[project" }, undefined],
  [{ "uv.lock": tomlLock("1.6.0"), "app/.git": "" }, undefined],
])("Python: %j", (files, expected) => {
  expect(versionOf("mcp", "app/a.py", files)).toBe(expected);
});

test("a workspace member's range picks its version from the root's lock file", () => {
  const files = {
    "pnpm-lock.yaml": "packages:\n  sdk@1.5.0:\n  sdk@2.1.0:\n",
    "new/package.json": { devDependencies: { sdk: "^2.0.0" } },
    "any/package.json": { dependencies: { sdk: "catalog:" } },
  };
  expect(versionOf("sdk", "new/a.ts", files)).toBe("2.1.0..2.1.0 pnpm-lock.yaml");
  expect(versionOf("sdk", "any/a.ts", files)).toBe("1.5.0..2.1.0 pnpm-lock.yaml");
});
