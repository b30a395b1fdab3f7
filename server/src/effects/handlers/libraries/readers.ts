// Readers that several families of libraries share.
import * as sense from "../../words/vocabulary/senses.js";
import type { Sense } from "../../words/vocabulary/senses.js";
import type { Operand, Reader } from "../call.js";
import { anyOfSenses } from "../senses.js";
import { isAnswer } from "../texts/requests.js";
import { isPlumbing, senseOfName } from "../texts/verbs.js";

/** Calls that only build, finish or close another. */
const SCAFFOLDING =
  /^(?:[A-Z]\w*|client|resource|session|connect|close|end|quit|promise|execute|build|use|on|once|json|text|pipeline|multi|exec|(?:from|to|with|as)(?:[A-Z_]\w*)?)$/;

/** For a service's SDK, whose methods are named after its operations. */
export const byVerb: Reader = (call) => {
  if (SCAFFOLDING.test(call.method)) return sense.NOTHING;
  // Generated SDKs call every POST `create`, also one that only answers.
  if (call.method === "create" && isAnswer(call.path.at(-2) ?? "")) return undefined;
  return isPlumbing(call) ? undefined : senseOfName(call.method);
};

/** For a library with more commands than its rows name. */
export const unlessScaffolding: Reader = ({ method }) => (SCAFFOLDING.test(method) ? sense.NOTHING : undefined);

export function eachSketch(operand: Operand, read: (sketch: string) => Sense | undefined): Sense | undefined {
  return anyOfSenses(operand.sketches().map(read));
}
