// HTTP and GraphQL clients.
import * as sense from "../../words/vocabulary/senses.js";
import type { Sense } from "../../words/vocabulary/senses.js";
import { CALLER_PART, makersOf, UNKNOWN_PART, type Call, type Operand, type Reader } from "../call.js";
import { anyOfSenses, atMost, explained, MAY_WRITE, reaching, RUNS_STATEMENT } from "../senses.js";
import { HTTP_METHOD, reachOf, readRequest } from "../texts/requests.js";
import { isStatement, readGraphQl, readStatements } from "../texts/statements.js";
import { senseOfName } from "../texts/verbs.js";
import type { Library } from "./library.js";
import { eachSketch } from "./readers.js";

const MAX_URLS = 6;

function bodyOf(call: Call): Operand {
  const named = call.option("json", "body", "data");
  // Only `post(url, body)` has its body second. `fetch` has its options there.
  return named.isGiven() || call.method.toLowerCase() !== "post" ? named : call.argument(1);
}

/** A POST that carries GraphQL, SQL or a remote procedure call does what its body says. */
function readBody(call: Call, url: string): Sense | undefined {
  const body = bodyOf(call);
  const isGraphQl = /graphql|gql/i.test(url);
  const carried = eachSketch(body.field("query", "sql", "statement"), (sketch) => {
    if (sketch === CALLER_PART) return isGraphQl ? RUNS_STATEMENT : undefined;
    return readGraphQl(sketch) ?? (isStatement(sketch) ? readStatements(sketch) : undefined);
  });
  const operation = (name: string): Sense | undefined =>
    senseOfName(name.replace(/^[a-z\d]+[._](?=[a-z]+[A-Z])|^.*\./, ""));
  const called = carried ? undefined : eachSketch(body.field("method", "action"), operation);
  return carried ?? (called && atMost("fair", called));
}

function withBase(call: Call, url: string): string {
  if (url.includes("://")) return url;
  const bases = [call, ...makersOf(call)].map((one) => one.option("baseURL", "base_url", "prefixUrl"));
  const [base] = bases.find((one) => one.isGiven())?.sketches() ?? [];
  return base === undefined ? url : `${base}/${url}`;
}

export function readHttp(call: Call, methods: readonly string[], address: Operand): Sense | undefined {
  const sketches = address.sketches().slice(0, MAX_URLS);
  const urls = (sketches.length > 0 ? sketches : [UNKNOWN_PART]).map((url) => withBase(call, url));
  const senses = urls.flatMap((url) =>
    methods.map((written) => {
      const method = written.toUpperCase();
      const meaning = (method === "POST" ? readBody(call, url) : undefined) ?? readRequest({ method, url });
      // A body with a `query` that cannot be read is a search, or GraphQL that is kept elsewhere.
      const asks = meaning === MAY_WRITE && bodyOf(call).field("query").isGiven();
      const gist = `${method} ${url.replace(/^\w+:\/\/[^/]*|\?.*/g, "")}`;
      return meaning && explained(gist, reaching(reachOf(url), asks ? sense.COMPUTES : meaning));
    }),
  );
  return anyOfSenses(senses);
}

function methodsIn(call: Call, usual: string): string[] {
  const method = call.option("method");
  return method.isGiven() ? method.sketches() : [usual];
}

function addressIn(call: Call, position: number): Operand {
  const named = call.option("url", "uri", "path", "endpoint");
  const given = call.argument(position);
  return given.sketches().length > 0 || !named.isGiven() ? given : named;
}

/** `client.post(url)`. */
export const namedMethod: Reader = (call) =>
  readHttp(call, [call.method.replace(/^del$/, "delete")], addressIn(call, 0));

/** `fetch(url, { method })`, `axios({ url, method })`, `request("GET", url)` and `request("GET /path")`. */
export const anyMethod: Reader = (call) => {
  const first = call.argument(0);
  const sketches = first.sketches();
  const routes = sketches.map((sketch) => /^([A-Z]+) \//.exec(sketch)?.[1]).filter((method) => method !== undefined);
  if (routes.length > 0) return readHttp(call, routes, first);
  const isMethodFirst = sketches.some((sketch) => HTTP_METHOD.test(sketch));
  return isMethodFirst ? methodFirst(call) : readHttp(call, methodsIn(call, "GET"), addressIn(call, 0));
};

const methodFirst: Reader = (call) => readHttp(call, call.argument(0, "method").sketches(), addressIn(call, 1));

/** `urlopen` is read where its `Request` is made, if it has one. */
const urllibRequest: Reader = (call) => {
  if (call.method === "urlopen" && call.argument(0).origin().includes("request.Request")) return sense.NOTHING;
  return readHttp(call, methodsIn(call, call.argument(1, "data").isGiven() ? "POST" : "GET"), addressIn(call, 0));
};

export const graphQlDocument: Reader = (call) => {
  const documents = [call.option("query", "mutation", "document"), ...call.operands().slice(0, 2)];
  const known = documents.map((document) => eachSketch(document, readGraphQl)).find((meaning) => meaning);
  if (known) return known;
  return call.argument(0).sketches().includes(CALLER_PART) ? RUNS_STATEMENT : undefined;
};

const METHODS = "get head options post put patch delete del";

export const HTTP_LIBRARIES: readonly Library[] = [
  {
    from: `fetch globalThis.fetch node-fetch cross-fetch isomorphic-fetch undici axios got ky ofetch superagent needle
      gaxios wretch openapi-fetch http https`,
    calls: [
      [namedMethod, METHODS],
      [anyMethod, "fetch node-fetch cross-fetch isomorphic-fetch request axios got ky ofetch $fetch create()"],
    ],
  },
  {
    from: "requests httpx aiohttp urllib3 curl_cffi niquests cloudscraper requests_oauthlib http.client",
    calls: [
      [namedMethod, METHODS],
      [methodFirst, "request stream build_request"],
      [() => undefined, "send"],
    ],
  },
  { from: "urllib.request", calls: [[urllibRequest, "Request urlopen urlretrieve"]] },
  {
    from: "graphql-request @apollo/client @urql/* urql gql @octokit/graphql",
    reach: "service",
    calls: [
      [graphQlDocument, "request rawRequest query execute execute_async graphql"],
      [(call) => graphQlDocument(call) ?? atMost("fair", sense.CHANGES), "mutate mutation"],
    ],
  },
  {
    from: "ws WebSocket websockets websocket socket net socket.io-client serial",
    calls: [
      [MAY_WRITE, "sendall emit"],
      [() => undefined, "send write"],
    ],
  },
];
