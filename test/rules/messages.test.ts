import { describe, expect, it } from "vitest";
import { at, findingsFor } from "./subject.js";

describe("a finding", () => {
  it("quotes the reason, names the consequence and sits on the wrong hint", () => {
    const [finding] = findingsFor("O+ R+", "spend", { reason: { text: "Spends 2\n  credits." } });
    expect(finding.message).toBe(
      '`the_tool` is marked read-only, but it spends money or credits: its description says "Spends 2 credits". ' +
        "Clients may run it without asking.",
    );
    expect(finding.location).toEqual(at(21));
    expect(finding.hints).toEqual(["readOnlyHint", "destructiveHint", "idempotentHint"]);
    expect(finding.fix.title).toBe("Set readOnlyHint: false, destructiveHint: true and idempotentHint: false");
  });

  it("shows the chain of calls to a handler's effect", () => {
    const chain = [
      { text: "func(*args, **kwargs)", location: at(55) },
      { text: "store.purge(id)", location: at(60) },
      { text: "wipe", location: at(70) },
    ];
    const [finding] = findingsFor("R+", "delete", { reason: { source: "handler", text: "fs.rm", chain } });
    expect(finding.message).toContain("its handler calls `fs.rm` through `store.purge`");
    expect(finding.evidence.map(({ text }) => text)).toEqual([
      "func(*args, **kwargs)",
      "store.purge(id)",
      "wipe",
      "fs.rm",
    ]);
  });

  it.each([
    [{ source: "name", text: "the_tool" }, "it removes something, going by its name."],
    [{ source: "parameter", text: "action: purge" }, 'its `action` parameter can be "purge".'],
    [{ source: "parameter", text: "mode: wipes it all" }, 'its `mode` parameter says "wipes it all".'],
    [{ source: "parameter", text: "purge" }, "it takes `purge`."],
  ])("puts %j into words", (reason, words) => {
    expect(findingsFor("R+", "delete", { reason })[0].message).toContain(words);
  });

  it("is not made from weak signs alone", () => {
    for (const stated of ["R+ O-", "R- D- I+ O-"]) {
      expect(findingsFor(stated, "spend? delete? send? open?", { reason: { strength: "weak" } })).toEqual([]);
      expect(findingsFor(stated, "spend? delete? send? open?", { reason: { strength: "fair" } })).not.toEqual([]);
    }
  });

  it("hedges a guess", () => {
    expect(findingsFor("R+", "delete?")[0].message).toContain("it may remove something");
  });

  it("says that guarding a send goes beyond the specification", () => {
    expect(findingsFor("D-", "send")[0].message).toMatch(/beyond the specification.*`spec` profile/);
  });

  it("uses the SDK's own spelling", () => {
    const [{ message, fix }] = findingsFor("O+", "read", { spelling: "snake" });
    expect(message).toContain("`read_only_hint`");
    expect(fix.title).toBe("Set read_only_hint: true");
  });

  it("keeps long text and backticks from a server out of its own markup", () => {
    const [{ message }] = findingsFor("R+", "delete", { name: null, reason: { text: "`x` ".repeat(5000) } });
    expect(message).toMatch(/^This tool is marked read-only[^`]{0,200}$/);
  });
});
