// A package may only define tools, and leave their registration to whoever imports it.
import { frameAround } from "../../evaluate/frames.js";
import { fieldsIn, isNamed } from "../definition.js";
import type { DeclaredForm } from "../sdks/form.js";
import { FORMS } from "../sdks/index.js";
import { literalsIn } from "./candidates.js";

/** Only definitions with hints count, since nothing else shows that they are meant for MCP. */
export const UNREGISTERED: DeclaredForm = {
  mark: /\b(?:readOnlyHint|destructiveHint|read_only_hint)["']?\s*[:=]/,
  find(module, evaluation) {
    const { language } = module;
    if (evaluation.project.search(language, FORMS[language].mark).length > 0) return [];
    return literalsIn(module, evaluation).flatMap(({ node, values }) => {
      const frame = frameAround(node, evaluation);
      return values
        .map((value) => ({ ...fieldsIn(value, frame), framework: "definition", site: node, frame, isPresumed: true }))
        .filter((definition) => isNamed(definition) && definition.annotations.kind === "object")
        .slice(0, 1);
    });
  },
};
