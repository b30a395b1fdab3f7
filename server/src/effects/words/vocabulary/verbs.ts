// What each English verb means when its object does not say otherwise (usages.ts has the exceptions).
// An underscore joins a verb to its particle.
import * as sense from "./senses.js";

export const VERBS: readonly (readonly [sense.Sense, string])[] = [
  [
    sense.READS,
    `get list search find read fetch retrieve query describe show view display look look_up lookup browse inspect
    count check return obtain peek preview explain locate enumerate discover examine grep glob tail whoami ls cat
    analyze analyse calculate compute estimate compare diff validate lint summarize summarise introspect dry_run
    hget hgetall hmget hkeys hvals hlen hexists mget lrange llen lindex smembers sismember scard zrange zrank zscore
    zcard xrange xread xlen strlen dbsize ttl`,
  ],
  [
    sense.COMPUTES,
    `convert parse format encode decode encrypt decrypt hash translate extract filter sort rank score classify
    categorize categorise detect identify determine measure predict forecast recommend suggest assess audit review
    diagnose explore investigate research scrape scan probe ping poll wait await watch monitor observe trace report
    tell give provide present print echo output yield reveal expose surface highlight outline aggregate sum total
    tally multiply divide subtract round solve simplify differentiate derive infer interpret evaluate verify match
    simulate project quote price geocode normalize normalise tokenize tokenise minify prettify beautify escape
    unescape serialize deserialize recall pull access see consult answer demonstrate illustrate clarify define
    traverse walk sample profile benchmark correlate contrast gather collect recognize recognise transform
    autocomplete paginate stream tabulate break_down figure_out work_out drill_down critique proofread greet
    decompile disassemble spellcheck rerank factorize interpolate extrapolate approximate advise guide learn
    backtest sleep troubleshoot understand think reason brainstorm reflect group`,
  ],
  [sense.MAY_READ, `ask load select choose pick help offer map plan listen optimize optimise design consider`],
  [
    sense.CREATES,
    `create add append prepend insert new make clone duplicate fork record log file draft compose enqueue queue mint
    issue jot memorize memorise remember ingest import upload attach annotate commit book reserve schedule allocate
    snapshot checkpoint back_up backup seed populate lpush rpush xadd note`,
  ],
  [
    sense.ESTABLISHES,
    `register enroll enrol subscribe sign_up signup install init initialize initialise bootstrap scaffold set_up setup
    establish mkdir bookmark favorite favourite star join onboard index instantiate declare sadd zadd
    psubscribe setnx link associate relate`,
  ],
  [sense.ENSURES, `ensure`],
  [
    sense.MAY_CREATE,
    `draw paint extrude sketch place synthesize synthesise stash document branch shorten embed vectorize transcode plant brew tts txt2img`,
  ],
  [
    sense.PRODUCES,
    `generate produce render construct prepare craft plot chart visualize visualise transcribe sign track`,
  ],
  [sense.SAVES, `save store persist copy cp write_down`],
  [sense.MAY_SAVE, `unzip unpack untar zip compress decompress bundle package upscale watermark dub`],
  [sense.MAY_EXPORT, `export download dump capture`],
  [sense.UPSERTS, `upsert`],
  [
    sense.SETS,
    `update set edit modify change alter amend rename retitle relabel configure reconfigure assign reassign unassign
    enable disable activate deactivate turn_on turn_off switch_on switch_off mark unmark flag unflag tag untag label
    pin unpin lock unlock mute unmute hide unhide block unblock ban unban pause unpause suspend unsuspend freeze
    unfreeze approve reject decline deny dismiss acknowledge ack snooze reopen complete finish finalize finalise
    grant authorize authorise whitelist blacklist allowlist resize rescale scale reorder reschedule postpone
    prioritize prioritise renumber transition promote demote unarchive undelete unpublish cordon uncordon taint quarantine
    isolate protect unprotect arm disarm dim brighten maximize minimize stage unstage chmod chown customize customise
    hset hmset mset setex lset expire xack rsvp opt_in opt_out deprecate check_off tick_off`,
  ],
  [
    sense.OVERWRITES,
    `write overwrite rewrite replace put reset restore revert rollback roll_back reinitialize reimage override`,
  ],
  [
    sense.CHANGES,
    `patch move mv relocate merge rebase squash cherry_pick apply adjust tweak revise correct fix repair refactor
    migrate upgrade downgrade sync synchronize synchronise switch checkout check_out undo redo rotate renew extend
    regenerate reindex escalate triage moderate mutate manipulate push click double_click right_click
    tap press type fill fill_in fill_out drag swipe uncheck paste emulate inject mount unmount bind unbind detach
    seek rewind shuffle calibrate tune recolor restyle rearrange arrange organize organise consolidate compact
    defragment vacuum drain failover remediate supersede resume equip teleport attack cast harvest claim
    authenticate login log_in sign_in logout log_out sign_out`,
  ],
  [
    sense.ADVANCES,
    `toggle increment decrement increase decrease bump advance step skip cycle flip raise lower incr decr incrby decrby
    hincrby zincrby turn_up turn_down`,
  ],
  [
    sense.MAY_CHANGE,
    `navigate go go_back go_forward scroll hover focus enter input connect reconnect reload refresh turn split trim
    cut align position style color colour animate resolve confirm handle interact modulate speak say play fly
    accept check_in reverse dig eat jump take_off takeoff land steer stamp crop blur sharpen
    enhance retouch stitch mix concat mux overlay boost grow shrink enlarge expand collapse nest bake rig sculpt
    quantize transpose solo dock undock preheat heat cool vibrate defer recalculate recompute rescan retag
    dedupe deduplicate anonymize anonymise obfuscate inline hydrate materialize throttle impersonate pair unpair release vote upvote downvote rate reconcile redact substitute`,
  ],
  [sense.TOUCHES, `open process visit touch zoom enrich cache route continue proceed`],
  [sense.MANAGES, `manage administer maintain orchestrate control operate`],
  [
    sense.DELETES,
    `delete remove erase drop destroy purge wipe clear cancel revoke kill terminate stop abort halt uninstall unregister
    deregister unsubscribe unfollow unlike unstar unlink unwatch unshare unset trash discard prune truncate flush
    evict expunge forget archive retire decommission deprovision undeploy tear_down teardown shut_down shutdown
    power_off clean clean_up cleanup empty close quit void invalidate retract rescind kick dispose shred nuke rm rmdir
    del disassociate dissociate unenroll unschedule leave interrupt throw_away bring_down take_down get_rid hdel srem zrem lrem xdel ltrim flushdb
    flushall`,
  ],
  [sense.CONSUMES, `pop dequeue lpop rpop spop blpop brpop zpopmin zpopmax`],
  [sense.MAY_DELETE, `disconnect end exit eliminate eject strip consume`],
  [
    sense.PAYS,
    `pay buy purchase sell refund reimburse donate tip withdraw deposit stake unstake restake borrow lend repay
    liquidate bet wager bid invest top_up topup recharge fund payout pay_out disburse remit wire trade rent
    cash_out airdrop order`,
  ],
  [sense.COSTS, `spend charge debit bill`],
  [
    [...sense.MAY_CHANGE, ...sense.MAY_COST],
    `swap transfer bridge redeem settle exercise burn supply rebalance exchange`,
  ],
  [
    sense.SENDS,
    `send resend email mail text message dm sms notify alert broadcast announce tweet retweet repost reply respond
    invite forward publish share dial phone fax nudge remind deliver transmit contact`,
  ],
  [sense.POSTS, `post comment react`],
  [[...sense.ESTABLISHES, ...sense.MAY_SEND], `follow like`],
  [sense.SUBMITS, `submit propose`],
  [sense.MAY_SEND, `dispatch emit relay`],
  [
    sense.STARTS,
    `start launch restart reboot relaunch boot deploy redeploy trigger initiate begin spawn spin_up kick_off bring_up fire_up rerun
    retry crawl train retrain fine_tune finetune rebuild power_on wake roll_out rollout port_forward`,
  ],
  [sense.PROVISIONS, `provision`],
  [sense.MAY_START, `run build compile serve replay fire delegate host`],
  [sense.STIRS, `test debug`],
  [sense.EXECUTES, `exec eval bash shell repl ssh`],
  [sense.MAY_EXECUTE, `execute invoke`],
  [sense.PASSES_ON, `call proxy chat`],
  [sense.NOTHING, `perform do take request conduct carry_out toss roll wrap unwrap page`],
];
