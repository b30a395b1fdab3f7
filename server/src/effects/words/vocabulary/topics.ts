// Nouns, in the singular, grouped by what they do to the verb that takes them.
import { wordSet } from "./word-list.js";

/** Looking into something. */
export const INQUIRIES = wordSet(`
  search lookup analysis check healthcheck inspection comparison calculation computation estimate estimation
  validation verification diagnostic diagnosis detection assessment evaluation review introspection retrieval
  discovery prediction forecast aggregation conversion extraction classification preview dry-run explain probe
  audit lint linter backtest simulation reasoning arithmetic math whois ping recon look finder checker validator analyzer calculator viewer reader inspector
`);

/** Facts about something else, which turn the word before them into a noun: "order history". */
export const FACTS = wordSet(
  `status state history info information detail stat statistic summary overview metric count list listing log progress
  metadata health usage analytic insight trend schema documentation doc guide help reference version result
  balance price pricing rate quote volume size tree graph breakdown timeline activity report catalog leaderboard
  ranking availability capability coverage quota limit cost fee diff snapshot feed news weather definition
  description example recommendation suggestion requirement eligibility book ticker depth performance total signal
ratio holding policy instruction apy address`,
  INQUIRIES,
);

/** What a description without a verb may name as the tool's result. */
export const RETURNED_THINGS = wordSet(
  `data time date number name value content note schedule direction route distance location position average
  percentage comparison`,
  FACTS,
);

/** What a tool works out and hands back, without keeping it. */
export const ANSWERS = wordSet(
  `summary overview explanation suggestion recommendation insight answer hash checksum digest uuid guid ulid number
  password passphrase string embedding regex slug lorem timestamp breakdown diff statistic outline idea joke
  greeting palette type symbol expression`,
  INQUIRIES,
);

/** The parts of a reply, which a read shapes freely: "removes duplicates". */
export const PRESENTATION = wordSet(`
  result response duplicate whitespace noise boilerplate clutter ad markup pagination truncation ranking heuristic algorithm
`);

export const NUMBERS = wordSet(`number integer matrix vector fraction`);

export const TEXTS = wordSet(
  `string text number integer matrix vector json html markdown expression fraction grammar prompt`,
);

export const MONEY = wordSet(`
  money fund cash payment currency crypto cryptocurrency coin token stablecoin eth ether weth btc bitcoin sol usdc usdt
  dai bnb matic xrp sat satoshi lamport erc20 erc-20 spl nft usd eur dollar euro credit liquidity collateral ach tip
  zap gas
`);

export const TRADING = wordSet(`
  exchange dex market limit stop-loss trading trade stock equity perpetual perp spot margin buy sell broker brokerage
  leverage leveraged long short forex crypto binance coinbase kraken bybit okx hyperliquid
`);

/** Where value changes hands. */
export const MARKETS = wordSet(
  `wallet blockchain chain on-chain onchain pool vault protocol contract option bank account address amount asset`,
  MONEY,
  TRADING,
);

export const BILLING = wordSet(`pricing cost credit balance usage quota billing plan spend spending fee subscription`);

export const PAYMENTS = wordSet(`
  payment refund payout charge purchase withdrawal deposit trade swap bet wager bid donation remittance disbursement
  top-up topup buy sell
`);

export const PEOPLE = wordSet(`user customer person human someone recipient contact lead team teammate engineer`);

export const SOCIAL_NETWORKS = wordSet(`
  twitter linkedin reddit subreddit facebook instagram bluesky mastodon nostr farcaster threads social forum
`);

/** Parts of a document or a scene, which are changed where they are. */
export const CANVASES = wordSet(`
  cell range sheet worksheet spreadsheet workbook paragraph slide shape layer scene canvas mesh clip timeline
`);

/** What a conversion leaves on disk. */
export const FILE_FORMATS = wordSet(`file pdf docx word xlsx excel pptx epub mp3 mp4 wav png jpg jpeg webp gif zip`);

export const MESSAGES = wordSet(`
  message msg email e-mail mail sms mms notification reply tweet dm invitation invite announcement newsletter
  broadcast reminder toot fax letter
`);

export const REMARKS = wordSet(`comment reply tweet reaction feedback retweet toot`);

export const PHONE = wordSet(`phone outbound outgoing voice telephone voip number`);

export const CODE = wordSet(`
  code script command cmd shell bash zsh powershell terminal cli javascript js typescript python applescript osascript
  jxa lua ruby php snippet cell program statement mutation ddl dml macro keyword subprocess binary executable
`);

export const DATABASE_LANGUAGES = wordSet(`sql cypher gremlin aql cql surrealql t-sql psql graphql`);

/** Said of a query that cannot write. */
export const READING_QUERIES = wordSet(`
  read-only readonly read select find search explain count aggregate aggregation analytic analytical lookup
  promql logql traceql metricsql kql kusto jql soql sosl nrql wiql gaql dax mdx xpath jsonpath jq sparql esql dql
  lucene elasticsearch semantic vector similarity full-text metric log instant range dns whois view
`);

export const UNRESTRICTED = wordSet(`any arbitrary raw custom generic write`);

export const QUERIES = wordSet(`query statement sql cypher command operation`);

export const REQUESTS = wordSet(`request call api endpoint http rest rpc method function tool action operation`);

export const JOBS = wordSet(`
  job build pipeline workflow deployment crawl process server service container instance vm machine cluster sandbox
  emulator simulator daemon run test suite migration backup training experiment automation playbook dag flow actor
  agent task app application browser batch campaign
`);

/** Things that run, and go on running, once they exist. */
export const RUNNING_THINGS = wordSet(`deployment cluster vm droplet sandbox build run execution crawl pod`);

export const BACKGROUND = wordSet(`background async asynchronous asynchronously job long-running`);

export const MEDIA = wordSet(`
  image picture photo video audio music song speech voice voiceover sound animation avatar 3d artwork logo podcast
  illustration thumbnail
`);

export const FILES = wordSet(`
  file disk directory folder path filesystem locally pdf docx xlsx pptx workbook spreadsheet presentation archive
`);

export const DISK = wordSet(`file disk directory folder path filesystem locally local`);

/** What lasts beyond the call. */
export const STORED_THINGS = wordSet(
  `database db table record row entry timestamp cursor account user repository branch ticket issue order session
  memory calendar event subscription key setting configuration`,
  DISK,
);

/** There is only one of each name, so adding it twice seldom makes two. */
export const UNIQUE_THINGS = wordSet(`
  directory folder dir label tag member watcher collaborator assignee reviewer role permission favorite index
  collection table database schema bucket namespace branch repository repo user domain relation relationship
  association entity dependency package file group
`);

export const WORK_ITEMS = wordSet(`issue ticket case account bug request pr incident dispute tab`);

export const KEYS = wordSet(`key keystroke keypress keyboard input shortcut hotkey click gesture mouse`);

export const CONTROLS = wordSet(`
  element option dropdown checkbox radio button box tab window menu dialog layer object click tap swipe gesture
`);

export const REMOVALS = wordSet(`deletion removal cleanup cancellation termination purge teardown`);

export const ALTERATIONS = wordSet(`update change edit modification replacement write merge rollback reset upgrade`);

export const SEEN = wordSet(`read seen unread viewed done processed`);

export const PICTURES = wordSet(`screenshot snapshot`);
