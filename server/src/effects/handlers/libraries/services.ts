// SDKs of outside services: cloud, payment, mail, chat, paid models and blockchains.
import * as sense from "../../words/vocabulary/senses.js";
import type { Reader } from "../call.js";
import { senseOfName } from "../texts/verbs.js";
import { runsStatement } from "./databases.js";
import { savesFile } from "./files.js";
import { anyMethod, graphQlDocument } from "./http.js";
import type { Library } from "./library.js";
import { byVerb } from "./readers.js";

/** Some SDKs name the operation in a class, such as `DeleteObjectCommand`, and send them all alike. */
const byCommand: Reader = (call) => {
  const operation = /^([A-Z]\w+)(?:Command|Request)$/.exec(call.method)?.[1];
  return operation ? senseOfName(operation) : byVerb(call);
};

/** A row for both the method and the command of each AWS operation. */
function aws(operations: string): string {
  return `${operations} ${operations.replace(/\w+/g, "$&Command")}`;
}

/** Most IMAP fetches mark the message as seen, but few authors mean that as the tool's effect. */
const IMAP_FLAGS: Reader = (call) => {
  const words = call.operands().flatMap((operand) => operand.sketches());
  if (words.some((word) => word.includes("Deleted"))) return sense.DELETES;
  if (call.method !== "uid") return sense.SETS;
  return /^(?:store|copy|move|expunge)$/i.test(words[0] ?? "") ? sense.SETS : sense.READS;
};

/** Some of Nodemailer's transports only return the message. */
const sendsMail: Reader = (call) =>
  call.maker()?.option("streamTransport", "jsonTransport").isGiven() ? sense.NOTHING : sense.SENDS;

const CLOUD: readonly Library[] = [
  {
    from: "@aws-sdk/* aws-sdk boto3 aioboto3 botocore aiobotocore",
    reach: "service",
    calls: [
      [sense.NOTHING, `send ${aws("assume_role get_paginator get_waiter generate_presigned_url getSignedUrl")}`],
      [sense.OVERWRITES, aws("put_object put_item upload_file upload_fileobj")],
      [sense.SENDS, aws("send_email send_raw_email publish")],
      [sense.DELETES, aws("stop_instances stop_db_instance stop_db_cluster stop_task")],
      [sense.MAY_SEND, aws("send_message")],
      [sense.MAY_START, aws("invoke")],
      [sense.MAY_EXECUTE, aws("send_command")],
      [sense.MAY_COST, aws("invoke_model converse converse_stream retrieve_and_generate")],
      [sense.NOTHING, aws("put_metric_data put_log_events")],
      [sense.READS, aws("receive_message")],
      [(call) => runsStatement(call), aws("execute_statement start_query_execution")],
      [savesFile(2), "download_file"],
    ],
    otherwise: byCommand,
  },
  {
    from: "@google-cloud/bigquery google.cloud.bigquery @google-cloud/spanner",
    reach: "service",
    calls: [[runsStatement, "query createQueryJob query_and_wait"]],
    otherwise: byVerb,
  },
  {
    from: "@kubernetes/client-node kubernetes kubernetes_asyncio dockerode docker",
    calls: [
      [sense.STARTS, "containers.run start build"],
      [sense.DELETES, "stop"],
      [sense.MAY_EXECUTE, "exec exec_run"],
      [sense.NOTHING, "makeApiClient loadFromDefault load_kube_config load_incluster_config setCurrentContext"],
    ],
    otherwise: byVerb,
  },
  {
    from: "@octokit/* octokit github githubkit gitlab @gitbeaker/*",
    knownAs: /^_?octokit$/i,
    reach: "service",
    calls: [
      [anyMethod, "request"],
      [graphQlDocument, "graphql"],
      [sense.POSTS, "createComment createReview create_issue_comment"],
      [sense.STARTS, "createWorkflowDispatch reRunWorkflow"],
    ],
    otherwise: byVerb,
  },
  {
    from: `googleapis @googleapis/* googleapiclient @google-cloud/* google.cloud gspread @azure/* azure azure-devops-node-api
      @microsoft/microsoft-graph-client msgraph cloudflare @vercel/sdk digitalocean hcloud minio @notionhq/client
      notion_client @linear/sdk jira jira.js jira-client atlassian confluence.js asana trello todoist_api_python
      @doist/* airtable pyairtable @hubspot/* hubspot jsforce simple_salesforce zenpy node-zendesk intercom-client
      @shopify/* shopify contentful-management @sanity/client dropbox box-node-sdk boxsdk spotipy
      spotify-web-api-node @datadog/datadog-api-client datadog_api_client pagerduty databricks wandb mlflow
      huggingface_hub caldav tsdav xero-node plaid`,
    reach: "service",
    calls: [
      [sense.READS, "jql cql rget"],
      [sense.SETS, "rput"],
      [sense.DELETES, "rdelete"],
      [sense.SENDS, "messages.send drafts.send sendMail"],
      [sense.OVERWRITES, "values.update upload_from_string upload_from_filename upload_blob"],
      [sense.DELETES, "values.clear"],
      [sense.NOTHING, "api users messages files events spreadsheets values bucket blob"],
    ],
    otherwise: byVerb,
  },
];

const MONEY: readonly Library[] = [
  {
    from: "stripe @paypal/* paypalrestsdk braintree square squareup razorpay @adyen/* Adyen @mollie/* @paddle/* chargebee",
    knownAs: /^_?stripe/i,
    reach: "service",
    calls: [
      [
        sense.PAYS,
        `charges.create Charge.create paymentIntents.create PaymentIntent.create refunds.create Refund.create
         payouts.create Payout.create transfers.create Transfer.create subscriptions.create Subscription.create
         payments.create transaction.sale confirm capture captureOrder refundCapturedPayment`,
      ],
      [sense.SENDS, "sendInvoice"],
      [sense.CHANGES, "finalizeInvoice"],
    ],
    otherwise: byVerb,
  },
  {
    from: "alpaca alpaca_trade_api @alpacahq/* ccxt binance ib_insync ib_async robin_stocks kiteconnect coinbase",
    reach: "service",
    calls: [
      [
        sense.PAYS,
        `create_order create_market_order create_limit_order create_market_buy_order create_market_sell_order
         close_position close_all_positions exercise_options_position transfer`,
      ],
    ],
    otherwise: byVerb,
  },
  {
    from: "viem ethers web3 @solana/* solana @mysten/* @aptos-labs/* xrpl @cosmjs/*",
    reach: "service",
    calls: [
      [
        sense.PAYS,
        `sendTransaction sendRawTransaction sendSignedTransaction sendAndConfirmTransaction writeContract deployContract
         transact transfer transferFrom safeTransferFrom approve signAndExecuteTransaction signAndBroadcast sendTokens
         submitAndWait`,
      ],
      [
        sense.READS,
        `readContract multicall call getBalance getBlock getBlockNumber getTransaction getTransactionReceipt getLogs
         getCode getAccountInfo getChainId getGasPrice getEnsAddress estimateGas simulateContract balanceOf`,
      ],
    ],
    otherwise: ({ path }) => (path.at(-2) === "write" ? sense.PAYS : path.includes("Contract") ? undefined : []),
  },
];

const MESSAGING: readonly Library[] = [
  {
    from: `nodemailer smtplib aiosmtplib yagmail resend @sendgrid/* sendgrid postmark mailgun.js mailgun-js @mailchimp/*
      twilio @vonage/* vonage web-push apprise`,
    reach: "service",
    calls: [
      [sense.SENDS, "messages.create calls.create notify"],
      [sendsMail, "sendMail"],
      [sense.NOTHING, "login starttls ehlo setApiKey apprise.Apprise.add"],
    ],
    otherwise: byVerb,
  },
  {
    from: `@slack/* slack_sdk slack_bolt discord discord.js telegraf grammy node-telegram-bot-api telegram telethon
      pyrogram whatsapp-web.js matrix-js-sdk nio twitter-api-v2 tweepy @atproto/* atproto mastodon praw`,
    knownAs: /^_?slack/i,
    reach: "service",
    calls: [
      [sense.SENDS, "chat.postMessage chat_postMessage chat.postEphemeral create_tweet status_post post submit"],
      [sense.SETS, "send_read_acknowledge send_reaction SendReactionRequest"],
      [sense.TOUCHES, "send_chat_action sendTyping"],
      [sense.READS, "conversations.replies conversations_replies"],
    ],
    // Slack's Python client puts the verb last, as in `conversations_list`.
    otherwise: (call) => byCommand(call) ?? senseOfName(call.method.replace(/^[a-z]+_/, "")),
  },
  {
    from: "imaplib imapclient imap_tools imapflow imap",
    reach: "service",
    calls: [
      [IMAP_FLAGS, "store uid add_flags set_flags remove_flags messageFlagsAdd messageFlagsRemove messageFlagsSet"],
      [sense.DELETES, "messageDelete"],
      [sense.CHANGES, "messageMove"],
      [sense.NOTHING, "login logout select select_folder getMailboxLock mailboxOpen release"],
    ],
    otherwise: byVerb,
  },
  {
    from: "kafkajs kafka confluent_kafka aiokafka amqplib pika mqtt paho nats bullmq bull celery rq",
    calls: [
      [sense.MAY_SEND, "send produce publish basic_publish sendToQueue"],
      [sense.STARTS, "Queue.add delay apply_async send_task enqueue"],
      [sense.NOTHING, "subscribe unsubscribe start stop"],
    ],
    otherwise: byVerb,
  },
];

const MODELS: readonly Library[] = [
  {
    from: `openai @anthropic-ai/sdk anthropic @google/genai @google/generative-ai google.genai google.generativeai vertexai
      cohere cohere-ai mistralai @mistralai/* groq groq-sdk together together-ai litellm ai replicate @fal-ai/*
      fal_client elevenlabs @elevenlabs/* @deepgram/* deepgram assemblyai @runwayml/* runwayml lumaai stability_sdk`,
    knownAs: /^_?(?:openai|anthropic)/i,
    reach: "service",
    calls: [
      [
        sense.MAY_PAY,
        `completions.create completions.parse responses.create responses.parse messages.create messages.stream
         generateContent generateContentStream chat.complete completion acompletion generateText streamText
         generateObject`,
      ],
      [
        sense.COSTS,
        `images.generate images.edit generateImage generateImages generateVideos videos.create speech.create
         transcriptions.create text_to_speech.convert text_to_speech.stream speech_to_text.convert
         speech_to_speech.convert text_to_sound_effects.convert music.compose replicate.run predictions.create
         fal.subscribe fal.run fal_client.subscribe fal_client.run fal_client.submit jobs.create batches.create`,
      ],
      // Embedding a query is how a search is done, and costs next to nothing.
      [
        sense.MAY_READ,
        "embeddings.create embed embedMany embedContent embedding rerank moderations.create countTokens",
      ],
    ],
    otherwise: byVerb,
  },
];

export const SERVICE_LIBRARIES: readonly Library[] = [...CLOUD, ...MONEY, ...MESSAGING, ...MODELS];
