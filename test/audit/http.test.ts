import { randomUUID } from "node:crypto";
import { once } from "node:events";
import http from "node:http";
import { Readable } from "node:stream";
import { McpServer as McpServer1 } from "@modelcontextprotocol/sdk/server/mcp.js";
import { StreamableHTTPServerTransport } from "@modelcontextprotocol/sdk/server/streamableHttp.js";
import { createMcpHandler, McpServer } from "@modelcontextprotocol/server";
import { expect, onTestFinished, test, vi } from "vitest";
import { createFolder, truehint } from "../support/cli.js";
import { INFO, registerShop } from "./fixtures/shop.mjs";
import { auditShop } from "./shop.js";

const TOKEN = "made-up-token-0123456789";
const AUTHORISED = ["--header", `Authorization: Bearer ${TOKEN}`];

async function listen(listener) {
  const server = http.createServer(listener).listen(0, "127.0.0.1");
  await once(server, "listening");
  onTestFinished(() => {
    server.close();
    server.closeAllConnections();
  });
  return `http://127.0.0.1:${server.address().port}/mcp`;
}

function sdk2(factory, options?) {
  const handler = createMcpHandler(factory, options);
  return async (request, response) => {
    const { method, headers } = request;
    const body = method === "POST" ? Readable.toWeb(request) : undefined;
    const reply = await handler.fetch(
      new Request(`http://${headers.host}/mcp`, { method, headers, body, duplex: "half" }),
    );
    response.writeHead(reply.status, Object.fromEntries(reply.headers));
    response.end(await reply.text());
  };
}

const shop = () => registerShop(new McpServer(INFO));

test("audits an SDK 1 server, and ends its session", async () => {
  const onsessionclosed = vi.fn();
  const transport = new StreamableHTTPServerTransport({ sessionIdGenerator: randomUUID, onsessionclosed });
  const server = registerShop(new McpServer1(INFO));
  await server.connect(transport);
  await auditShop(["--url", await listen((request, response) => transport.handleRequest(request, response))], "2025");
  expect(onsessionclosed).toHaveBeenCalledOnce();
});

test.each([
  [{}, "2025"],
  [{ legacy: "reject" }, "2026"],
])("audits an SDK 2 server with %j", async (options, protocol) => {
  await auditShop(["--url", await listen(sdk2(shop, options))], protocol);
});

test("sends the headers, and hides them when the server echoes them", async () => {
  const url = await listen((request, response) => {
    const { authorization, "x-team": team } = request.headers;
    if (authorization !== `Bearer ${TOKEN}` || team !== "7") return response.writeHead(401).end();
    const echo = () => {
      const server = new McpServer({ name: TOKEN, version: "1" });
      server.registerTool("get_key", { description: `Gets ${authorization}, or ${TOKEN}.` }, () => ({ content: [] }));
      return server;
    };
    return sdk2(echo)(request, response);
  });
  const args = ["audit", "--format", "json", "--url", url, ...AUTHORISED, "-H", "X-Team: 7"];
  const { stdout, stderr } = await truehint(createFolder(), args);
  expect(JSON.parse(stdout).tools[0].description).toBe("Gets [hidden], or [hidden].");
  expect(stdout + stderr).not.toContain(TOKEN);
});

const answers =
  (status, headers = {}, body = undefined) =>
  (request, response) =>
    response.writeHead(status, headers).end(body ?? `You sent ${request.headers.authorization}`);

test.each([
  ["wants authorisation", answers(401), [], "wants authorisation (HTTP 401)"],
  ["refuses the token", answers(403), AUTHORISED, "refused the authorisation"],
  ["has no such path", answers(404), AUTHORISED, "no Streamable HTTP endpoint"],
  ["fails", answers(500), AUTHORISED, "HTTP 500"],
  ["echoes the token in an error", answers(400), AUTHORISED, "You sent [hidden]"],
  ["serves a web page", answers(200, { "content-type": "text/html" }), AUTHORISED, "not MCP"],
  ["serves broken JSON", answers(200, { "content-type": "application/json" }), AUTHORISED, "not MCP"],
  ["serves other JSON", answers(200, { "content-type": "application/json" }, "{}"), [], "form that MCP asks for"],
  ["drops the connection", (request) => request.socket.destroy(), [], "dropped the connection"],
  ["hangs", () => {}, ["--timeout", "1"], "within 1 s"],
])("a server that %s gets a message and status 2", async (_, listener, args, words) => {
  const url = `${await listen(listener)}?key=${TOKEN}`;
  const result = await truehint(createFolder(), ["audit", "--url", url, ...args]);
  expect(result).toEqual({ status: 2, stdout: "", stderr: expect.stringContaining(words) });
  expect(result.stderr).not.toContain(TOKEN);
});

test("a redirect to another origin is not followed", async () => {
  const elsewhere = vi.fn(answers(500));
  const url = await listen(answers(307, { location: await listen(elsewhere) }));
  const { status, stderr } = await truehint(createFolder(), ["audit", "--url", url, ...AUTHORISED]);
  expect({ status, stderr }).toEqual({ status: 2, stderr: expect.stringContaining("redirects elsewhere") });
  expect(elsewhere).not.toHaveBeenCalled();
});

test.each([
  [(url) => ["--url", url, "--header", TOKEN], 'the form "Name: value"'],
  [(url) => ["--url", url, "--header", "Authorization:", "Bearer", TOKEN], "needs quotes"],
  [(url) => ["--url", url, `--heder=Authorization: ${TOKEN}`], "unknown option '--heder'"],
  [(url) => ["--url", url.replace("//", `//me:${TOKEN}@`)], "Use --header"],
  [(url) => ["--url", url.replace("http://", "")], "starts with http://"],
])("a mistyped option is refused without quoting the secret (%#)", async (argsFor, words) => {
  const { status, stderr } = await truehint(createFolder(), ["audit", ...argsFor(await listen(answers(500)))]);
  expect({ status, stderr }).toEqual({ status: 2, stderr: expect.stringContaining(words) });
  expect(stderr).not.toContain(TOKEN);
});
