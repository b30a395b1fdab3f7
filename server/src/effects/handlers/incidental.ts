// What a tool does on the side, and no caller would count as a change: logs, caches, scratch files, sign-in and set-up.
import { isAbout } from "../words/tokens.js";
import { anyOf, wordSet } from "../words/vocabulary/word-list.js";
import { wordsOf } from "./texts/verbs.js";

const BOOKKEEPING = wordSet(`
  cache cached memo memoized lru ttl log logger logging audit telemetry analytic metric trace tracer tracing tracker span
  usage stat counter breadcrumb limiter throttle ratelimit migration tmp temp`);

const SCRATCH = wordSet(
  "temporary tempfile tmpdir tempdir gettempdir mkdtemp mkstemp scratch lock pid token credential cookie debug",
  BOOKKEEPING,
);

/** State that a server keeps in order to run, as against the data that it serves. */
const MACHINERY = wordSet(
  `client connection conn pool session socket transport server browser page driver instance singleton promise pending
   inflight timer timeout interval listener subscriber handler callback lock mutex semaphore token credential auth cookie
   header initialized loaded ready last seen retry attempt request call count id time timestamp index registry env environ
   history queue oauth registered checked verified issued visited
   current temporary module ref buffer error warning`,
  BOOKKEEPING,
);

const LOGGERS =
  /^_*(?:console|log|logger|logging|\w+_logger|\w+Logger|LOG|LOGGER|telemetry|tracer|warnings|ctx|context|stderr|stdout)$/;
const LOG_METHODS =
  /^(?:log|trace|debug|verbose|info|notice|success|warn|warning|error|exception|critical|fatal|write)$/;
const NOTIFYING =
  /^(?:sendLoggingMessage|send_log_message|reportProgress|report_progress|send_progress_notification|sendNotification|send_?(?:resource|tool|prompt)_?(?:updated|list_?changed))$/i;

const REPORTING =
  /^(?:log|debug|warn|trace|track|print|capture$|(?:capture|record|report|emit|send|write|append|flush|update|add|increment|save) (?:\w+ )*(?:log|telemetry|metrics?|analytics|usage|stats|exception|error|progress|audit|event|trace)\b)/;

const REPORTING_FILE =
  /\b(?:log|logs|logger|logging|telemetry|analytics|metrics|tracing|tracking|capture|sentry|audit)(?:\/index|\/__init__)?\.\w+$|(?:[a-z]|[-_.])(?:Tracker|tracker|Logger|logger|telemetry|Telemetry|trace)\.\w+$/;

const PREPARING =
  anyOf(`init initialize initialise setup bootstrap connect reconnect disconnect authenticate authorize login
  ensure migrate warm dispose cleanup teardown`);
const MEANS = anyOf("tokens? credentials? auth jwt headers client connection pool browser driver db database engine");

const SET_UP = new RegExp(
  `^${PREPARING}\\b|\\bconnect$|^(?:get|load|read|resolve|refresh|fetch|acquire|renew|obtain|create|build|make|generate) (?:\\w+ )*(?:${MEANS}|config|settings)$|^(?:save|store) (?:\\w+ )*(?:tokens?|credentials?)$`,
);

/** Whether a table, variable or function is one of a server's own books. */
export function isBookkeeping(name: string): boolean {
  return wordsOf(name).some((word) => isAbout(BOOKKEEPING, word));
}

/** Whether a path, or what it is made from, speaks of a file that no caller will miss. */
export function isScratch(origin: string): boolean {
  return origin.split(" ").some((name) => wordsOf(name).some((word) => isAbout(SCRATCH, word)));
}

export function isMachinery(name: string): boolean {
  const words = wordsOf(name);
  return isBookkeeping(name) || isAbout(MACHINERY, words.at(-1) ?? "") || isAbout(MACHINERY, words[0] ?? "");
}

/** Whether a call, by the names that lead to it, goes to a logger or tells the client how the work is going. */
export function isLogging(path: readonly string[]): boolean {
  const [owner = "", method = ""] = path.slice(-2);
  // The SDK's store of tasks is how a long call reports on itself.
  if (owner === "taskStore" && (path.at(-3) === "extra" || /^(?:storeTaskResult|updateTaskStatus)$/.test(method)))
    return true;
  return LOG_METHODS.test(method) ? LOGGERS.test(owner) : NOTIFYING.test(path.at(-1) ?? "");
}

/** Whether a call, by its name, only reports on the tool's work. */
export function isReporting(name: string): boolean {
  return REPORTING.test(wordsOf(name).join(" "));
}

/** Whether a function, by its name, prepares what every tool needs or fills a cache. */
export function isSetUp(name: string): boolean {
  const words = wordsOf(name);
  return SET_UP.test(words.join(" ")) || words.some((word) => /^cache[ds]?$/.test(word));
}

/** Whether a function, by its name, may hand back something that already exists. */
export function isAccessor(name: string): boolean {
  return /^_*(?:get|require|acquire|use)(?:[A-Z_]|$)|(?:[cC]lient|[cC]onnection)(?:Provider)?$/.test(name);
}

/** Whether a function, by its name, signs in or hands back a client, whatever it is given. */
export function isClientGetter(name: string): boolean {
  return /^_*(?:get|require|acquire|refresh)\w*(?:client|connection|access_?token|headers|credentials|authenticated\w*)$/i.test(
    name,
  );
}

export function isReportingFile(file: string): boolean {
  return REPORTING_FILE.test(file);
}
