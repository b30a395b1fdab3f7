// Gathers what a walk finds into evidence.
import type { Node } from "../../ir/nodes.js";
import type { Evidence, HandlerReading } from "../evidence.js";
import type { Sense, Signal } from "../words/vocabulary/senses.js";
import { quote } from "./quotes.js";
import { isWrite } from "./senses.js";
import { weigh, type Finding } from "./weighing.js";

/** More places that say the same add nothing to a verdict. */
const MAX_ALIKE = 3;

/** The calls that lead to a place, the innermost first. */
export interface Chain {
  readonly call: Node;
  readonly outer?: Chain;
}

function callsIn(chain: Chain | undefined): Node[] {
  return chain ? [...callsIn(chain.outer), chain.call] : [];
}

/** Takes what a walk meets. */
export interface Observer {
  /** It only wants to know whether there is anything to meet. */
  readonly isTrial?: boolean;
  add(sense: Sense, site: Node, chain: Chain | undefined): void;
  /** A call could be neither followed nor told. */
  lose(): void;
  ask(): void;
}

/** For code that is seldom what a tool is for. A write there is weighed anew, and one that is dropped is a loss. */
export function reweighing(observer: Observer, weigh: (write: Signal) => Signal | undefined): Observer {
  return {
    isTrial: observer.isTrial,
    lose: () => observer.lose(),
    ask: () => observer.ask(),
    add(sense, site, chain) {
      const kept = sense.flatMap((signal) => (isWrite(signal) ? (weigh(signal) ?? []) : [signal]));
      if (kept.length < sense.length) observer.lose();
      observer.add(kept, site, chain);
    },
  };
}

export class Findings implements Observer {
  private isComplete = true;
  private asksUser = false;
  private readonly bySignal = new Map<string, Finding[]>();

  add(sense: Sense, site: Node, chain: Chain | undefined): void {
    for (const signal of sense) {
      const key = [signal.effect, signal.strength, signal.reach, signal.repeats, signal.overwrites].join();
      const alike = this.bySignal.get(key) ?? [];
      if (alike.length >= MAX_ALIKE || alike.some((other) => other.site === site)) continue;
      this.bySignal.set(key, [...alike, { signal, site, calls: callsIn(chain) }]);
    }
  }

  lose(): void {
    this.isComplete = false;
  }

  ask(): void {
    this.asksUser = true;
  }

  /** Passes everything on, as found at the end of a longer chain. */
  replay(observer: Observer, outer: Chain | undefined): void {
    for (const { signal, site, calls } of [...this.bySignal.values()].flat()) {
      observer.add(
        [signal],
        site,
        calls.reduce<Chain | undefined>((chain, call) => ({ call, outer: chain }), outer),
      );
    }
    if (!this.isComplete) observer.lose();
    if (this.asksUser) observer.ask();
  }

  reading(): HandlerReading {
    const findings = [...this.bySignal.values()].flat();
    const evidence = findings.flatMap((finding): Evidence[] => {
      const weighed = weigh(finding, findings);
      if (!weighed) return [];
      const { gist, ...signal } = weighed;
      const chain = finding.calls.map((call) => quote(call));
      return [{ ...signal, ...quote(finding.site, gist), source: "handler", chain }];
    });
    // A handler that does nothing at all is more likely unfinished than harmless.
    const isComplete = this.isComplete && evidence.length > 0 && evidence.length === findings.length;
    return { evidence, isComplete, asksUser: this.asksUser };
  }
}
