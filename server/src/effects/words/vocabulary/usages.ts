// Verbs whose meaning depends on their object. The first usage that fits a verb decides.
import * as sense from "./senses.js";
import * as topic from "./topics.js";
import { wordSet, type WordSet } from "./word-list.js";

export interface Usage {
  readonly verbs: string;
  /** The object's main noun: "link" in "create a payment link". */
  readonly head?: WordSet;
  /** Any word of the object. */
  readonly object?: WordSet;
  /** Any word of the phrase after "to", "into" or "as". */
  readonly goal?: WordSet;
  /** Any word of the phrase after "in", "on" or "from". */
  readonly place?: WordSet;
  /** The word straight after the verb. */
  readonly next?: WordSet;
  /** Any word in the rest of the clause. */
  readonly nearby?: WordSet;
  readonly means: sense.Sense;
}

const RUN = "run execute exec invoke";
const LIGHT = "perform do make conduct carry_out";
const BEGIN = "start begin initiate trigger launch kick_off";
const MAKE = "create make generate produce build compose construct prepare";
const RESTYLE = "format highlight sort group transform optimize optimise";
const PASS = "send make issue submit forward proxy";

/** These return a result when given a value, but may store it when given a record. */
const MAY_APPLY = `match score rank categorize categorise classify encrypt decrypt present tell report quote collect
  review answer sort group transform translate`;

const MONEY_USAGES: readonly Usage[] = [
  { verbs: MAKE, object: wordSet("unsigned"), means: sense.PRODUCES },
  { verbs: "build populate compose", head: wordSet("transaction tx payload prompt"), means: sense.PRODUCES },
  { verbs: "transfer", head: wordSet("file data call ownership issue domain ticket"), means: sense.CHANGES },
  {
    verbs: "send transfer move wire swap bridge supply burn redeem exchange wrap unwrap",
    head: topic.MONEY,
    means: sense.PAYS,
  },
  { verbs: "transfer swap bridge redeem settle exercise", nearby: topic.MARKETS, means: sense.PAYS },
  { verbs: "send supply delegate", head: wordSet("asset amount stake token"), goal: topic.MARKETS, means: sense.PAYS },
  { verbs: "convert", head: wordSet("fund balance"), nearby: wordSet("wallet account"), means: sense.PAYS },
  { verbs: "go", next: wordSet("long short"), means: sense.PAYS },
  { verbs: "zap", nearby: topic.MONEY, means: sense.PAYS },
  { verbs: `${RUN} call write`, object: wordSet("state-changing payable"), means: sense.PAYS },
  { verbs: "add remove provide", head: wordSet("liquidity fund money collateral usdc margin"), means: sense.PAYS },
  {
    verbs: `${RUN} ${LIGHT} ${BEGIN} create place submit send process issue capture request confirm complete`,
    head: topic.PAYMENTS,
    means: sense.PAYS,
  },
  { verbs: "place execute", head: wordSet("order"), means: sense.PAYS },
  { verbs: "send broadcast", head: wordSet("transaction tx transfer"), means: sense.PAYS },
  {
    verbs: `${RUN} ${LIGHT} initiate create submit open close replace`,
    head: wordSet("order position"),
    nearby: topic.TRADING,
    means: sense.PAYS,
  },
  {
    verbs: `${RUN} ${LIGHT} initiate create submit`,
    head: wordSet("transfer"),
    nearby: topic.MARKETS,
    means: sense.PAYS,
  },
  { verbs: `${RUN} create submit`, head: wordSet("transaction tx"), nearby: topic.MONEY, means: sense.MAY_PAY },
  { verbs: "close", head: wordSet("position"), means: sense.MAY_PAY },
  { verbs: "charge", head: wordSet("battery vehicle car"), means: sense.STARTS },
  {
    verbs: "withdraw",
    head: wordSet("application request invitation proposal consent contract offer submission"),
    means: sense.DELETES,
  },
  { verbs: "book", head: wordSet("flight hotel room table appointment meeting slot ticket"), means: sense.CREATES },
];

const CODE_USAGES: readonly Usage[] = [
  { verbs: "call", object: wordSet("this it"), means: sense.NOTHING },
  { verbs: `${RUN} ${LIGHT} ${PASS} call`, object: wordSet("read-only readonly select"), means: sense.READS },
  { verbs: `${RUN} call`, head: wordSet("function method"), object: wordSet("view pure read"), means: sense.READS },
  // The caller's pipeline may end in a stage that writes.
  { verbs: RUN, head: wordSet("aggregation pipeline"), object: wordSet("aggregation"), means: sense.PASSES_ON },
  { verbs: RUN, object: wordSet("aggregation kusto question"), means: sense.COMPUTES },
  { verbs: `${RUN} ${LIGHT} ${PASS}`, head: topic.QUERIES, object: topic.READING_QUERIES, means: sense.READS },
  { verbs: `${RUN} ${LIGHT} ${PASS}`, head: topic.REQUESTS, object: wordSet("get head read"), means: sense.COMPUTES },
  { verbs: `${RUN} ${BEGIN} ${LIGHT} create`, head: topic.INQUIRIES, nearby: topic.BACKGROUND, means: sense.STARTS },
  { verbs: `${RUN} ${LIGHT} take`, head: topic.INQUIRIES, means: sense.COMPUTES },
  { verbs: RUN, head: wordSet("report simulation"), means: sense.COMPUTES },
  { verbs: "run", head: wordSet("plan"), means: sense.MAY_READ },
  { verbs: RUN, head: wordSet("card view chart"), object: wordSet("saved"), means: sense.COMPUTES },
  { verbs: `${RUN} evaluate eval inject`, head: topic.CODE, means: sense.EXECUTES },
  { verbs: "interpret", head: topic.CODE, place: wordSet("sandbox"), means: sense.EXECUTES },
  { verbs: "pass forward relay issue", head: wordSet("command"), means: sense.EXECUTES },
  { verbs: "send", head: wordSet("command script sql"), means: sense.EXECUTES },
  { verbs: "send", head: topic.CODE, nearby: wordSet("execution execute run"), means: sense.EXECUTES },
  { verbs: `${RUN} ${LIGHT} ${PASS} call`, head: topic.REQUESTS, object: topic.UNRESTRICTED, means: sense.EXECUTES },
  { verbs: `${RUN} ${LIGHT}`, head: topic.QUERIES, object: topic.UNRESTRICTED, means: sense.EXECUTES },
  { verbs: RUN, head: topic.DATABASE_LANGUAGES, means: sense.EXECUTES },
  { verbs: `${RUN} ${LIGHT} ${PASS}`, object: topic.DATABASE_LANGUAGES, means: sense.MAY_EXECUTE },
  { verbs: `${RUN} ${PASS}`, head: wordSet("query"), means: sense.PASSES_ON },
  { verbs: `${RUN} ${BEGIN}`, head: topic.JOBS, means: sense.STARTS },
  { verbs: "build compile submit queue schedule dispatch", head: topic.JOBS, means: sense.STARTS },
  { verbs: "build", object: topic.BUILT_THINGS, means: sense.MAY_START },
  { verbs: "build", next: wordSet("for with using from"), means: sense.MAY_START },
  { verbs: RUN, object: topic.CODE, means: sense.EXECUTES },
  { verbs: RUN, object: wordSet("insert update delete"), means: sense.EXECUTES },
  { verbs: RUN, object: topic.READING_COMMANDS, means: sense.COMPUTES },
  { verbs: "dig", head: wordSet("block hole"), means: sense.CHANGES },
  { verbs: "call", head: wordSet("cli"), means: sense.EXECUTES },
  { verbs: "test", head: wordSet("project app application package suite scheme"), means: sense.MAY_START },
  { verbs: "test", place: wordSet("simulator sim emulator device"), means: sense.MAY_START },
  { verbs: "compile", nearby: wordSet("syntax check"), means: sense.STIRS },
  { verbs: "create", head: wordSet("job"), object: topic.WORKLOADS, means: sense.PROVISIONS },
  { verbs: "call", head: topic.JOBS, means: sense.MAY_START },
  { verbs: "call", head: wordSet("tool function method procedure"), means: sense.MAY_EXECUTE },
  { verbs: "create", head: topic.RUNNING_THINGS, means: sense.PROVISIONS },
  { verbs: "install", head: wordSet("chart release"), means: sense.PROVISIONS },
  { verbs: "forward expose", head: wordSet("port"), means: sense.STARTS },
  { verbs: "evaluate", nearby: wordSet("javascript js browser page repl debugger"), means: sense.EXECUTES },
  { verbs: "eval", head: wordSet("expression formula math"), means: sense.PASSES_ON },
];

const MESSAGE_USAGES: readonly Usage[] = [
  { verbs: "create make compose write", object: wordSet("draft"), means: sense.CREATES },
  { verbs: "send", head: topic.KEYS, means: sense.CHANGES },
  { verbs: "respond reply", next: wordSet("with"), means: sense.MAY_READ },
  { verbs: "send", head: wordSet("greeting"), means: sense.TOUCHES },
  { verbs: "publish", head: wordSet("post article thread status video story event"), means: sense.SENDS },
  { verbs: "publish", goal: wordSet("topic channel queue exchange stream", topic.SOCIAL_NETWORKS), means: sense.SENDS },
  { verbs: "schedule", head: wordSet("message email sms tweet post newsletter"), means: sense.POSTS },
  { verbs: "produce", head: wordSet("message record event"), goal: wordSet("topic queue"), means: sense.SENDS },
  { verbs: "answer", head: wordSet("ticket email call review comment message"), means: sense.MAY_SEND },
  { verbs: "tell inform", head: wordSet("team someone customer recipient channel"), means: sense.MAY_SEND },
  { verbs: "follow", head: wordSet("redirect link url log reference chain path"), means: sense.COMPUTES },
  { verbs: "send post publish push dispatch deliver forward", head: topic.MESSAGES, means: sense.SENDS },
  { verbs: "create add post leave write submit give provide make", head: topic.REMARKS, means: sense.POSTS },
  { verbs: "create open submit", head: wordSet("request"), object: wordSet("pull merge"), means: sense.POSTS },
  {
    verbs: "create",
    head: wordSet("message invitation invite notification"),
    means: [...sense.CREATES, ...sense.MAY_SEND],
  },
  { verbs: "make place create start initiate", head: wordSet("call"), object: topic.PHONE, means: sense.SENDS },
  { verbs: "make place start initiate", head: wordSet("call"), goal: topic.PHONE, means: sense.SENDS },
  { verbs: "call ring", head: wordSet("number phone contact"), means: sense.SENDS },
  { verbs: "email text message page call", head: topic.PEOPLE, means: sense.MAY_SEND },
  { verbs: "ask", object: topic.PEOPLE, means: sense.TOUCHES },
  { verbs: "request", head: wordSet("review approval signature access"), means: sense.MAY_SEND },
  { verbs: "request", object: wordSet("new"), means: sense.CREATES },
  { verbs: "request", head: wordSet("certificate leave quote demo airdrop increase"), means: sense.PRODUCES },
  { verbs: "request", nearby: wordSet("faucet off"), means: sense.MAY_CREATE },
  { verbs: "report", goal: wordSet("spam abuse phishing"), means: sense.CHANGES },
  { verbs: "create make submit", head: wordSet("post thread"), nearby: topic.SOCIAL_NETWORKS, means: sense.POSTS },
  { verbs: "create make", head: wordSet("post"), means: sense.SUBMITS },
  { verbs: "say", head: wordSet("hello hi goodbye"), means: sense.COMPUTES },
  { verbs: "send", head: wordSet("request"), object: wordSet("connection friend signature"), means: sense.SENDS },
  { verbs: `${PASS} call`, head: topic.REQUESTS, object: wordSet("http post put delete"), means: sense.MAY_EXECUTE },
  { verbs: PASS, head: wordSet("prompt question ping packet"), means: sense.PASSES_ON },
  { verbs: "send make issue", head: wordSet("request call"), means: sense.PASSES_ON },
  { verbs: "report", head: wordSet("bug issue problem abuse spam incident"), means: sense.MAY_CREATE },
  { verbs: "report", object: wordSet("completion"), means: sense.MAY_CREATE },
  { verbs: "record log", head: wordSet("feedback decision observation payment expense"), means: sense.CREATES },
  { verbs: "respond reply", nearby: wordSet("json pong"), means: sense.COMPUTES },
];

const STORAGE_USAGES: readonly Usage[] = [
  { verbs: "save", head: wordSet("token time money cost context bandwidth"), means: sense.PRODUCES },
  { verbs: "download export", nearby: wordSet("base64 return inline"), means: sense.MAY_EXPORT },
  { verbs: "save store", nearby: topic.DISK, means: sense.SAVES },
  { verbs: "export download dump capture output", goal: topic.DISK, means: sense.SAVES },
  { verbs: "export download dump", nearby: wordSet("locally disk"), means: sense.SAVES },
  { verbs: "export download dump", head: topic.FILES, means: sense.MAY_SAVE },
  { verbs: "capture keep", head: wordSet("idea thought note lead fact memory learning"), means: sense.MAY_CREATE },
  { verbs: "learn define", object: wordSet("new"), means: sense.MAY_CREATE },
  { verbs: "generate", place: wordSet("folder directory project workspace"), means: sense.MAY_SAVE },
  { verbs: "write", head: wordSet("entry record log row point metric note memory event"), means: sense.SAVES },
  { verbs: "write", head: wordSet("file content"), means: sense.OVERWRITES },
  { verbs: "write", head: wordSet("operation"), means: sense.CHANGES },
  { verbs: "write", object: wordSet("data context them result"), means: sense.SAVES },
  { verbs: "take", head: wordSet("snapshot"), nearby: topic.MACHINES, means: sense.CREATES },
  { verbs: "take capture", head: topic.PICTURES, means: sense.COMPUTES },
  { verbs: "design", head: topic.MEDIA, means: sense.MAY_CREATE },
  { verbs: "take", head: wordSet("note photo picture backup"), means: sense.MAY_CREATE },
  { verbs: `${MAKE} synthesize synthesise`, head: topic.MEDIA, means: sense.CREATES },
  { verbs: "text", goal: topic.MEDIA, means: sense.MAY_CREATE },
  { verbs: "generate", object: wordSet("3d"), means: sense.CREATES },
  { verbs: "download", head: topic.MEDIA, means: sense.MAY_SAVE },
  { verbs: "export", goal: topic.STORED_THINGS, means: sense.MAY_SAVE },
  { verbs: "generate produce", head: topic.FILES, means: sense.MAY_SAVE },
  { verbs: "convert transform extract export render", goal: topic.FILE_FORMATS, means: sense.MAY_SAVE },
  { verbs: "extract", goal: topic.DISK, means: sense.MAY_SAVE },
  { verbs: "convert transform", goal: topic.MEDIA, means: sense.MAY_SAVE },
  { verbs: "convert transform", head: topic.MEDIA, means: sense.MAY_EXPORT },
  { verbs: "convert turn", head: topic.RECORDS, goal: topic.RECORDS, means: sense.CHANGES },
  { verbs: "convert", head: topic.RECORDS, means: sense.MAY_CHANGE },
  { verbs: "turn", nearby: wordSet("into"), means: sense.MAY_READ },
  { verbs: "show display", head: wordSet("text message notification"), place: topic.SCREENS, means: sense.TOUCHES },
  { verbs: "show display", head: wordSet("dialog toast popup"), means: sense.TOUCHES },
  { verbs: RESTYLE, object: topic.CANVASES, means: sense.MAY_CHANGE },
  { verbs: RESTYLE, place: topic.CANVASES, means: sense.MAY_CHANGE },
  { verbs: "fetch", head: wordSet("update change ref branch"), nearby: wordSet("remote"), means: sense.MAY_CHANGE },
  { verbs: "format", head: wordSet("cell range file document table paragraph disk drive"), means: sense.MAY_CHANGE },
  { verbs: "generate", head: wordSet("key token credential certificate invoice wallet"), means: sense.MAY_CREATE },
  { verbs: "pull", head: wordSet("image change branch model repository repo commit"), means: sense.MAY_CHANGE },
  { verbs: "load", nearby: wordSet("into"), means: sense.MAY_CHANGE },
  { verbs: "load", goal: topic.STORED_THINGS, means: sense.MAY_CHANGE },
  { verbs: "load", goal: topic.CANVASES, means: sense.MAY_CHANGE },
  { verbs: "start", head: wordSet("note document draft list"), means: sense.CREATES },
  { verbs: "open", nearby: wordSet("browser editor finder"), means: sense.MAY_START },
  { verbs: "open file raise log", head: topic.WORK_ITEMS, object: wordSet("new"), means: sense.CREATES },
  { verbs: "open", head: wordSet("requests"), means: sense.TOUCHES },
  { verbs: "open file raise", head: topic.WORK_ITEMS, means: sense.MAY_CREATE },
  { verbs: "open", head: wordSet("app application browser session terminal connection"), means: sense.MAY_START },
  { verbs: "open", head: wordSet("door garage valve gate blind cover lock"), means: sense.SETS },
  { verbs: "open load", head: wordSet("node entity record document detail data instruction"), means: sense.COMPUTES },
  { verbs: "add", goal: topic.SETS, means: sense.ESTABLISHES },
  { verbs: "create", next: wordSet("it one"), nearby: wordSet("if"), means: sense.ENSURES },
  { verbs: "create add make", head: topic.UNIQUE_THINGS, means: sense.ESTABLISHES },
];

const CHANGE_USAGES: readonly Usage[] = [
  { verbs: "mark", nearby: topic.SEEN, means: sense.SETS },
  { verbs: "modify change alter mutate", head: wordSet("data state"), means: sense.MAY_CHANGE },
  { verbs: `select choose check ${LIGHT} simulate`, head: wordSet("checkbox click tap swipe"), means: sense.CHANGES },
  { verbs: "select choose", object: wordSet("active current default"), means: sense.MAY_CHANGE },
  { verbs: "select choose", head: topic.CONTROLS, means: sense.MAY_CHANGE },
  { verbs: "simulate", object: topic.KEYS, means: sense.CHANGES },
  { verbs: `${RUN} ${LIGHT} ${BEGIN} request`, head: topic.REMOVALS, means: sense.DELETES },
  { verbs: `${RUN} ${LIGHT}`, head: topic.ALTERATIONS, means: sense.CHANGES },
  { verbs: LIGHT, object: topic.ALTERATIONS, means: sense.CHANGES },
  { verbs: "perform do handle", head: wordSet("operation action"), means: sense.MANAGES },
  { verbs: "resolve", head: topic.OPEN_MATTERS, means: sense.SETS },
  { verbs: "allow", head: wordSet("ip address domain host port traffic origin"), means: sense.SETS },
  { verbs: "grade", head: wordSet("submission assignment student"), means: sense.MAY_CHANGE },
  { verbs: "format sort transform convert", place: wordSet("place"), means: sense.CHANGES },
  {
    verbs: "leave",
    head: wordSet("channel group room team organization chat server meeting game"),
    means: sense.DELETES,
  },
  { verbs: "leave give", head: wordSet("review rating"), means: sense.CREATES },
  { verbs: "list", next: wordSet("a an"), nearby: wordSet("sale"), means: sense.CREATES },
  { verbs: "bring", goal: wordSet("front foreground"), means: sense.SETS },
  { verbs: "rotate regenerate", head: wordSet("key secret token password credential"), means: sense.ADVANCES },
  { verbs: "refresh", head: wordSet("cache token"), means: sense.TOUCHES },
  { verbs: "reset record", head: wordSet("timer timeout timestamp"), means: sense.SETS },
  { verbs: "restore", nearby: wordSet("deleted trashed archived trash paused"), means: sense.SETS },
  { verbs: "confirm", head: wordSet("cost price understanding"), means: sense.TOUCHES },
  { verbs: "release", head: wordSet("ip ipv4 ipv6 address number"), means: sense.DELETES },
  { verbs: "use select choose", head: wordSet("database project device workspace profile"), means: sense.TOUCHES },
  { verbs: "receive", place: wordSet("queue"), means: sense.TOUCHES },
  { verbs: "establish", nearby: wordSet("context who what whether"), means: sense.MAY_READ },
  { verbs: "monitor watch", nearby: wordSet("alert notify notification"), means: sense.PRODUCES },
  {
    verbs: "resolve",
    nearby: wordSet("name id identifier handle address domain hostname dns ens url link path symbol doi"),
    means: sense.COMPUTES,
  },
  { verbs: "watch monitor track", head: wordSet("topic repository repo issue ticket thread"), means: sense.PRODUCES },
  { verbs: "track", head: wordSet("event time expense habit"), means: sense.MAY_CREATE },
  {
    verbs: "track",
    head: wordSet("package shipment parcel flight order price status delivery"),
    means: sense.COMPUTES,
  },
  { verbs: "verify", head: wordSet("domain account otp"), means: sense.TOUCHES },
  { verbs: "print", head: wordSet("document label file receipt page"), means: sense.MAY_START },
  { verbs: "define", head: wordSet("schema rule variable table function"), means: sense.MAY_CREATE },
  { verbs: "test", head: wordSet("connection connectivity regex pattern whether"), means: sense.COMPUTES },
  { verbs: "test", head: wordSet("webhook notification"), means: sense.MAY_SEND },
  { verbs: "pull", nearby: wordSet("remote origin upstream registry"), means: sense.MAY_CHANGE },
  { verbs: "read", nearby: wordSet("aloud loud"), means: sense.MAY_CHANGE },
  { verbs: "give", head: wordSet("item access permission role"), means: sense.MAY_CHANGE },
  { verbs: "give", goal: topic.RECORDS, means: sense.TOUCHES },
  { verbs: MAY_APPLY, head: topic.KEPT_THINGS, means: sense.MAY_READ },
];

const RESHAPE = "remove strip replace change clean clean_up trim";

const ANSWER_USAGES: readonly Usage[] = [
  { verbs: "tell determine verify test see report confirm", next: wordSet("whether if"), means: sense.READS },
  { verbs: "add", next: wordSet("a x"), nearby: wordSet("b y"), means: sense.COMPUTES },
  { verbs: "shuffle pick choose", place: wordSet("random"), means: sense.COMPUTES },
  {
    verbs: "open visit",
    head: wordSet("file url page webpage link"),
    nearby: wordSet("return extract"),
    means: sense.COMPUTES,
  },
  { verbs: "put", nearby: wordSet("side"), means: sense.TOUCHES },
  { verbs: "provide return give offer", object: topic.GUIDANCE, means: sense.READS },
  { verbs: "merge", head: wordSet("list array interval", topic.GEOMETRY), means: sense.TOUCHES },
  { verbs: "create", head: wordSet("zone buffer"), nearby: topic.GEOMETRY, means: sense.PRODUCES },
  { verbs: "generate", nearby: wordSet("display displaying"), means: sense.PRODUCES },
  { verbs: "map", head: wordSet("site website"), means: sense.COMPUTES },
  {
    verbs: "add",
    head: topic.NUMBERS,
    object: wordSet("two three pair multiple numbers integers"),
    means: sense.COMPUTES,
  },
  { verbs: "add", head: wordSet("day hour duration time"), nearby: wordSet("date timestamp"), means: sense.COMPUTES },
  { verbs: "raise", nearby: wordSet("power", topic.NUMBERS), means: sense.COMPUTES },
  { verbs: "transpose integrate factor", head: topic.NUMBERS, means: sense.COMPUTES },
  { verbs: RESHAPE, place: wordSet("text", topic.PLAIN_VALUES), means: sense.TOUCHES },
  { verbs: "change", goal: wordSet("case uppercase lowercase"), means: sense.TOUCHES },
  { verbs: "generate produce draw pick choose select", object: wordSet("random"), means: sense.COMPUTES },
  { verbs: "flip toss roll", head: wordSet("coin dice die"), means: sense.COMPUTES },
  { verbs: "rewrite correct fix repair clean redact complete", head: topic.TEXTS, means: sense.TOUCHES },
  { verbs: "rewrite redact mask anonymize", nearby: wordSet("tone pii"), means: sense.TOUCHES },
  { verbs: "redact mask anonymize", place: topic.TEXTS, means: sense.TOUCHES },
  { verbs: "write compose", head: wordSet("poem story essay haiku"), means: sense.PRODUCES },
  { verbs: "pause block", nearby: wordSet("until second millisecond"), means: sense.TOUCHES },
  { verbs: "expand embed", head: wordSet("url link query text expression abbreviation"), means: sense.COMPUTES },
  { verbs: "reverse", head: topic.TEXTS, means: sense.COMPUTES },
  { verbs: "fix correct rewrite", nearby: wordSet("query typo spelling"), means: sense.TOUCHES },
  { verbs: "ask answer", head: wordSet("question"), means: sense.COMPUTES },
  { verbs: "generate render", head: wordSet("image"), object: wordSet("map chart"), means: sense.PRODUCES },
  { verbs: "accept", head: wordSet("array list string text url query input path"), means: sense.NOTHING },
  { verbs: "generate produce construct prepare", head: topic.ANSWERS, means: sense.COMPUTES },
  { verbs: "build", head: topic.ANSWERS, means: sense.PRODUCES },
  {
    verbs: MAKE,
    head: wordSet("table chart report list"),
    object: wordSet("comparison summary"),
    means: sense.PRODUCES,
  },
  {
    verbs: "create make compose",
    head: wordSet("summary overview explanation hash diff slug regex palette string result forecast comparison"),
    means: sense.PRODUCES,
  },
  { verbs: "remove strip drop add apply merge", head: topic.PRESENTATION, means: sense.MAY_READ },
  { verbs: "split trim strip join merge compress decompress", head: topic.TEXTS, means: sense.MAY_READ },
  {
    verbs: "build compile",
    head: wordSet(
      "query url link prompt list report context graph map signature filter allocation portfolio itinerary timeline profile plan",
    ),
    means: sense.PRODUCES,
  },
  { verbs: "optimize optimise", head: wordSet("database table index image file"), means: sense.MAY_CHANGE },
];

export const USAGES: readonly Usage[] = [
  ...MONEY_USAGES,
  ...CODE_USAGES,
  ...MESSAGE_USAGES,
  ...ANSWER_USAGES,
  ...STORAGE_USAGES,
  ...CHANGE_USAGES,
];
