import type { Handler } from "../../tools/handler.js";
import type { HandlerReading, Teaching } from "../evidence.js";

/** What a handler's code does, or nothing when it leads to no function of the project's. */
export function readHandler(handler: Handler, teaching: Teaching): HandlerReading | undefined {
  const isTaught = Object.keys(teaching.calls).length > 0;
  return handler.callee.kind === "function" || isTaught
    ? { evidence: [], isComplete: false, asksUser: false }
    : undefined;
}
