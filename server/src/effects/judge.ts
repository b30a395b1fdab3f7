import type { HintValues } from "../tools/hints.js";
import type { Tool } from "../tools/tool.js";
import type { Teaching } from "./evidence.js";
import { judgeKinds } from "./judge-kinds.js";
import { judgeReach } from "./judge-reach.js";
import { judgeRepeat } from "./judge-repeat.js";
import { isFirm } from "./judge-support.js";
import type { Verdict } from "./verdict.js";
import { readWords } from "./words/index.js";

function suggest({ effects, repeat, reach }: Pick<Verdict, "effects" | "repeat" | "reach">): HintValues {
  const hints: HintValues = {};
  const firm = effects.filter(isFirm);
  if (firm.length > 0) {
    hints.readOnlyHint = firm.every(({ kind }) => kind === "read");
    const harmful = effects.filter(({ kind }) => kind !== "read" && kind !== "create");
    // A mere suspicion of harm settles nothing, and so leaves the cautious default in place.
    if (harmful.length === 0 || harmful.some(isFirm)) hints.destructiveHint = harmful.length > 0;
  }
  if (repeat) hints.idempotentHint = !repeat.doesMore;
  if (reach && isFirm(reach) && reach.world !== "service") hints.openWorldHint = reach.world === "open";
  return hints;
}

/** What a tool does, from its words and its code together. */
export function judge(tool: Tool, teaching: Teaching): Verdict {
  const handler = tool.readHandler(teaching);
  const isHandlerComplete = handler?.isComplete ?? false;
  const evidence = [...readWords(tool, teaching), ...(handler?.evidence ?? [])];
  const effects = judgeKinds(evidence, isHandlerComplete);
  const repeat = judgeRepeat(effects, evidence);
  const reach = judgeReach(effects, evidence, isHandlerComplete);
  return {
    effects,
    repeat,
    reach,
    suggested: suggest({ effects, repeat, reach }),
    asksUser: handler?.asksUser ?? false,
  };
}
