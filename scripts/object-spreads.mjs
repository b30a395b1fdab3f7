// In Node 20, `{ ...value, key }` gives each result a hidden class of its own. That is ten times slower than any other
// way to copy an object, and slows every later use of the copy. It happens only where the spread comes first.
import ts from "typescript";

/** The same script, with an empty spread before each such one. */
export function withFastSpreads(script) {
  const source = ts.createSourceFile("bundle.js", script, ts.ScriptTarget.Latest);
  const starts = [0];
  (function visit(node) {
    const [first, second] = ts.isObjectLiteralExpression(node) ? node.properties : [];
    if (second && ts.isSpreadAssignment(first)) starts.push(first.pos);
    ts.forEachChild(node, visit);
  })(source);
  return starts.map((start, index) => script.slice(start, starts[index + 1])).join("...{},");
}
