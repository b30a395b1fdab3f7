// SQL drivers, ORMs and other stores.
import * as sense from "../../words/vocabulary/senses.js";
import type { Sense } from "../../words/vocabulary/senses.js";
import { CALLER_PART, makersOf, type Call, type Reader } from "../call.js";
import { isBookkeeping } from "../incidental.js";
import { atMost, explained, isWrite, MAY_WRITE, RUNS_STATEMENT } from "../senses.js";
import { readStatements } from "../texts/statements.js";
import { senseOfName } from "../texts/verbs.js";
import type { Library, Meaning, Row } from "./library.js";
import { byVerb, eachSketch, unlessScaffolding } from "./readers.js";

export const runsStatement: Reader = (call) => {
  const named = call.option("sql", "text", "query", "statement", "query_", "operation", "sqlText");
  const first = call.argument(0);
  return eachSketch(first.sketches().length > 0 || !named.isGiven() ? first : named, (sketch) => {
    const meaning = readStatements(sketch);
    return meaning && explained(sketch, meaning);
  });
};

/** A prepared statement is read where it is prepared, and a built one where it is built. */
const runsUnlessPrepared: Reader = (call) => {
  const isPrepared = makersOf(call).some(({ method }) => /^(?:prepare|query|execute)$/.test(method));
  const isBuilt = /sqlalchemy\S*\.(?:select|insert|update|delete)|sqlmodel\S*\.select/.test(call.argument(0).origin());
  return isPrepared || isBuilt ? sense.NOTHING : runsStatement(call);
};

/** A write to a table, model or key, unless that is one of the server's own books. */
function stored(meaning: Meaning): Reader {
  return (call) => {
    const found = typeof meaning === "function" ? meaning(call) : meaning;
    if (!found?.some(isWrite)) return found;
    const named = makersOf(call).filter(({ method }) => /^(?:from|table|collection|get_collection)$/.test(method));
    const names = [...call.path.slice(-2, -1), ...named.flatMap((maker) => maker.argument(0).sketches())];
    return names.some(isBookkeeping) ? undefined : found;
  };
}

/** A value that is set with an expiry, or under a key that says so, fills a cache. */
function keyed(meaning: Sense): Reader {
  return (call: Call) => {
    const key = call.argument(0, "name", "key");
    if (key.sketches().includes(CALLER_PART)) return meaning;
    const expires = /ex(?:pire)?$/i.test(call.method) || call.option("ex", "px", "EX", "PX", "expirationTtl").isGiven();
    const isAside =
      expires ||
      call
        .argument(2)
        .sketches()
        .some((word) => /^[ep]x$/i.test(word)) ||
      /cache|rate|limit|lock|session|token|metric/i.test(key.origin());
    return isAside ? undefined : atMost("fair", meaning);
  };
}

/** A pipeline writes only through its last stage. */
const aggregates: Reader = (call) => {
  const stages = call.argument(0, "pipeline").items();
  if (stages.some((stage) => stage.field("$out", "$merge").isGiven())) return sense.OVERWRITES;
  return stages.at(-1)?.sketches().includes(CALLER_PART) ? sense.PASSES_ON : sense.READS;
};

const MODEL_CALLS: readonly Row[] = [
  [
    sense.READS,
    `findMany findFirst findUnique findUniqueOrThrow findFirstOrThrow findOne findAll findById findByPk findAndCountAll
     countDocuments estimatedDocumentCount groupBy distinct select selectFrom listCollections list_collection_names`,
  ],
  [stored(sense.CREATES), "create createMany bulkCreate insert insertOne insertMany insertInto add_all"],
  [stored(sense.ENSURES), "get_or_create findOrCreate createIndex createCollection"],
  [stored(sense.SAVES), "save"],
  [stored(sense.SETS), "upsert update_or_create"],
  [
    stored(sense.CHANGES),
    "update updateOne updateMany updateTable bulkUpdate bulkWrite findOneAndUpdate findByIdAndUpdate renameCollection",
  ],
  [stored(sense.OVERWRITES), "replaceOne findOneAndReplace"],
  [stored(sense.ADVANCES), "increment decrement"],
  [
    stored(sense.DELETES),
    `delete del deleteOne deleteMany deleteFrom destroy remove softDelete truncate findOneAndDelete findByIdAndDelete
     drop dropCollection dropDatabase dropIndex dropTable delete_instance`,
  ],
];

export const DATABASE_LIBRARIES: readonly Library[] = [
  {
    from: `pg postgres mysql mysql2 mariadb mssql oracledb sqlite sqlite3 better-sqlite3 bun:sqlite @libsql/* duckdb
      @duckdb/* @neondatabase/* @vercel/postgres @planetscale/* @clickhouse/* snowflake-sdk cassandra-driver aiosqlite
      psycopg psycopg2 psycopg_pool asyncpg pymysql aiomysql asyncmy MySQLdb pyodbc pymssql cx_Oracle snowflake trino
      clickhouse_connect clickhouse_driver chdb databricks.sql databases cassandra neo4j neo4j-driver kuzu falkordb`,
    reach: "closed",
    calls: [
      [
        runsUnlessPrepared,
        `query execute exec executemany executescript execute_query prepare run all get each fetch fetchrow fetchval
         fetch_all fetch_one command sql unsafe postgres() neon() query_df`,
      ],
      [sense.CREATES, "insert insert_df copy_records_to_table"],
    ],
  },
  {
    from: `@prisma/client prisma drizzle-orm knex kysely sequelize typeorm @mikro-orm/* sqlalchemy sqlmodel django.db
      peewee tortoise tinydb`,
    reach: "closed",
    knownAs: /^_?(?:prisma|knex|objects)$/i,
    calls: [
      ...MODEL_CALLS,
      [runsUnlessPrepared, "$queryRaw $queryRawUnsafe $executeRaw $executeRawUnsafe raw execute exec exec_driver_sql"],
      [(call) => runsStatement(call) ?? sense.READS, "query"],
      [sense.READS, "find count aggregate filter all first scalars"],
      [sense.CREATES, "Session.add AsyncSession.add sessionmaker.add async_sessionmaker.add"],
      [atMost("fair", sense.CHANGES), "merge"],
      [MAY_WRITE, "commit"],
    ],
  },
  {
    from: "mongodb mongoose pymongo motor beanie mongoengine",
    reach: "closed",
    knownAs: /^_?(?:mongo|coll(?:ection)?$)/i,
    calls: [
      ...MODEL_CALLS,
      [sense.READS, "find listDatabases indexes"],
      [aggregates, "aggregate"],
      [() => undefined, "command"],
    ],
  },
  {
    from: "redis ioredis @redis/* @upstash/redis @vercel/kv aioredis valkey iovalkey keyv level",
    reach: "closed",
    knownAs: /^_?(?:redis|valkey|kv$)/i,
    calls: [
      [
        sense.READS,
        `get mget exists keys scan scan_iter type ttl pttl strlen info dbsize ping hget hmget hgetall hkeys hvals hexists
         hlen lrange llen lindex smembers sismember scard zrange zrevrange zrangebyscore zscore zcard zrank xrange
         xrevrange xread xlen search client_list`,
      ],
      [keyed(sense.OVERWRITES), "set setex psetex mset put"],
      [keyed(sense.SETS), "hset hmset lset expire pexpire persist rename"],
      [keyed(sense.ENSURES), "setnx sadd zadd"],
      [keyed(sense.CREATES), "lpush rpush xadd"],
      [keyed(sense.ADVANCES), "incr incrby decr decrby hincrby zincrby"],
      [keyed(sense.DELETES), "del delete unlink hdel srem zrem lrem ltrim xdel xtrim"],
      [keyed(sense.CONSUMES), "lpop rpop spop blpop brpop zpopmin zpopmax getdel"],
      [sense.DELETES, "flushdb flushall dropindex"],
      [sense.ESTABLISHES, "create_index xgroup_create"],
      [sense.READS, "json.get"],
      [keyed(sense.OVERWRITES), "json.set"],
      [keyed(sense.DELETES), "json.del json.delete xgroup_destroy"],
      [sense.ADVANCES, "xreadgroup"],
      [sense.SETS, "xack"],
      [sense.MAY_SEND, "publish"],
      [
        (call) => (call.argument(0).sketches().includes(CALLER_PART) ? RUNS_STATEMENT : undefined),
        "execute_command sendCommand call eval",
      ],
    ],
    otherwise: unlessScaffolding,
  },
  {
    from: "@supabase/* supabase postgrest",
    knownAs: /^_?supabase/i,
    reach: "service",
    calls: [
      ...MODEL_CALLS,
      [sense.SAVES, "upload"],
      [sense.READS, "download list getUser"],
      [(call) => atMost("fair", eachSketch(call.argument(0), senseOfName) ?? MAY_WRITE), "rpc invoke"],
    ],
  },
  {
    from: "firebase firebase-admin firebase_admin @google-cloud/firestore google.cloud.firestore",
    reach: "service",
    calls: [
      [sense.READS, "get getDoc getDocs stream"],
      [stored(sense.OVERWRITES), "set setDoc"],
      [stored(sense.CREATES), "add addDoc"],
      [sense.NOTHING, "collection doc document where orderBy limit ref initializeApp getFirestore"],
    ],
    otherwise: stored(byVerb),
  },
  {
    from: `@elastic/elasticsearch elasticsearch @opensearch-project/* opensearchpy meilisearch algoliasearch typesense
      @pinecone-database/* pinecone @qdrant/* qdrant_client chromadb weaviate weaviate-client pymilvus lancedb
      @lancedb/* mem0 mem0ai influxdb_client`,
    calls: [
      [(call) => (call.option("document", "body").isGiven() ? sense.SAVES : sense.NOTHING), "index"],
      [sense.CHANGES, "bulk reindex"],
      [sense.READS, "scroll"],
      [sense.NOTHING, "get_or_create_collection clear_scroll"],
    ],
    otherwise: stored(byVerb),
  },
];
