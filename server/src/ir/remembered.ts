import type { Node } from "./nodes.js";

/** Asks each node once. The answers last as long as the file's tree, and `undefined` is not kept. */
export function remembered<Asked extends Node, Answer>(question: (node: Asked) => Answer): (node: Asked) => Answer {
  const answers = new WeakMap<Asked, Answer>();
  return (node) => {
    let answer = answers.get(node);
    if (answer === undefined) answers.set(node, (answer = question(node)));
    return answer;
  };
}
