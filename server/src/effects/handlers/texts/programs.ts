// Command-line programs, and what their subcommands do.
import type { Reach } from "../../evidence.js";
import * as sense from "../../words/vocabulary/senses.js";
import type { Sense } from "../../words/vocabulary/senses.js";

export interface Program {
  readonly names: string;
  /** For a program without subcommands. */
  readonly does?: Sense;
  /** Subcommands of one word, or of two joined by `_`. Others are read by their verb. */
  readonly subcommands?: readonly (readonly [Sense, string])[];
  readonly reach?: Reach;
}

export const PROGRAMS: readonly Program[] = [
  {
    names: `ls dir cat head tail less wc grep egrep rg ag fd find tree stat file du df pwd which where whereis whoami id
      uname hostname uptime date env printenv echo ps pgrep top free lsof netstat ss ifconfig tasklist sw_vers
      system_profiler lscpu lsblk nvidia-smi jq yq sort uniq cut diff cmp md5sum sha256sum realpath readlink basename
      dirname mdfind mdls locate ffprobe identify pbpaste journalctl dmesg man test sed awk strings objdump`,
    does: sense.READS,
    reach: "closed",
  },
  { names: "ping dig nslookup host whois traceroute", does: sense.READS, reach: "service" },
  { names: "cd sleep true export set source", does: sense.NOTHING },
  { names: "rm rmdir del rd unlink shred kill pkill killall taskkill dropdb", does: sense.DELETES, reach: "closed" },
  { names: "mv chmod chown chgrp truncate dd patch pbcopy", does: sense.CHANGES, reach: "closed" },
  { names: "mkdir touch ln createdb", does: sense.MAY_CREATE, reach: "closed" },
  { names: "cp rsync scp tee", does: sense.MAY_SAVE },
  { names: "shutdown reboot", does: sense.STARTS },
  { names: "sendmail mail", does: sense.SENDS },
  {
    names: "git hg svn",
    subcommands: [
      [
        sense.READS,
        `log diff show status blame grep shortlog describe reflog rev-parse rev-list ls-files ls-tree ls-remote cat-file
         show-ref for-each-ref merge-base name-rev diff-tree check-ignore symbolic-ref count-objects version stash_list
         stash_show worktree_list remote_show remote_get-url submodule_status`,
      ],
      [sense.MAY_READ, "branch tag remote config fetch"],
      [sense.CREATES, "commit"],
      [sense.ESTABLISHES, "init worktree_add remote_add checkout_-b switch_-c"],
      [sense.MAY_CREATE, "clone"],
      [sense.CHANGES, "add push merge rebase reset revert restore cherry-pick apply am stash mv branch_-m"],
      [sense.MAY_CHANGE, "checkout switch"],
      [sense.CHANGES, "pull"],
      [sense.DELETES, "rm clean branch_-d branch_--delete tag_-d stash_drop stash_clear worktree_remove remote_remove"],
    ],
  },
  {
    names: "kubectl oc helm",
    reach: "service",
    subcommands: [
      [
        sense.READS,
        `explain version api-resources api-versions cluster-info events auth template lint rollout_status
         rollout_history config_view config_current-context config_get-contexts repo_list`,
      ],
      [sense.NOTHING, "repo_add repo_update"],
      [
        sense.CHANGES,
        `apply label annotate taint cordon uncordon drain expose autoscale upgrade rollout_undo rollout_pause
         rollout_resume config_use-context config_set-context`,
      ],
      [sense.STARTS, "run install rollout_restart"],
      [sense.MAY_START, "port-forward"],
      [sense.MAY_EXECUTE, "exec"],
    ],
  },
  {
    names: "docker podman docker-compose nerdctl",
    subcommands: [
      [sense.READS, "ps images version port events compose_ps compose_config"],
      [sense.STARTS, "up start build compose_up compose_build"],
      [sense.MAY_START, "run"],
      [sense.DELETES, "rmi down stop compose_down"],
      [sense.MAY_CREATE, "pull"],
      [sense.CHANGES, "push"],
      [sense.PASSES_ON, "exec"],
    ],
  },
  {
    names: "npm pnpm yarn bun pip pip3 uv poetry cargo gem brew apt apt-get dnf conda go composer",
    subcommands: [
      [sense.READS, "outdated audit why freeze tree metadata version env"],
      [sense.CHANGES, "install i ci add upgrade get"],
      [sense.SENDS, "publish"],
      [sense.STIRS, "run test build exec"],
    ],
  },
  {
    names: "terraform tofu terragrunt pulumi cdk sam",
    reach: "service",
    subcommands: [
      [sense.READS, "plan output graph version synth"],
      [sense.TOUCHES, "init"],
      [sense.CHANGES, "apply up taint"],
    ],
  },
  {
    names: "systemctl service launchctl pm2 supervisorctl tmux defaults",
    subcommands: [
      [sense.STARTS, "start reload new-session"],
      [sense.DELETES, "stop"],
      [sense.READS, "capture-pane"],
      [sense.CHANGES, "write"],
      [sense.MAY_EXECUTE, "send-keys"],
    ],
  },
  {
    names: "gh glab aws gcloud gsutil bq az doctl flyctl fly heroku vercel netlify wrangler firebase eksctl argocd",
    reach: "service",
    subcommands: [
      [sense.NOTHING, "auth login"],
      [sense.POSTS, "comment review"],
      [sense.CHANGES, "close"],
      [sense.MAY_SAVE, "cp"],
      [sense.STARTS, "workflow_run"],
    ],
  },
];

/** Programs that run the code after one of their flags. */
export const INTERPRETERS =
  /^(?:(?:ba|z|da|fi)?sh|cmd|powershell|pwsh|python[\d.]*|node|deno|ruby|perl|php|osascript|rscript)$/;
export const CODE_FLAG = /^(?:-l?c|-e|--eval|\/c|-command)$/i;

/** Programs that run the command after them. */
export const LAUNCHERS = /^(?:sudo|nohup|time|npx|uvx|xcrun|\w+=.*)$/;

/** Flags that take the next word, which is therefore not a subcommand. */
export const VALUED_FLAG = /^(?:-[Ccnf]|--(?:context|namespace|kubeconfig|git-dir|work-tree|profile|region|project))$/;

/** Flags by which a program that otherwise reads comes to write. */
export const WRITING_FLAGS: readonly (readonly [RegExp, Sense])[] = [
  [/^find .* -delete\b/, sense.DELETES],
  [/^(?:sed|yq) (?:.* )?(?:-i|--in-place)\b/, sense.CHANGES],
  [/^(?:npm|pnpm) audit fix\b/, sense.CHANGES],
];
