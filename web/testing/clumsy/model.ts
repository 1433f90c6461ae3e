/**
 * What a device should hold, as plainly as it can be said: lists of things that happened, which only grow. An import
 * or a sync gives one device what another knew.
 */
export class Model {
  facts = new Set();

  note(kind, details) {
    const fact = { kind, ...details };
    this.facts.add(fact);
    return fact;
  }

  all(kind) {
    return [...this.facts].filter((fact) => fact.kind === kind);
  }

  learn(facts) {
    for (const fact of facts) this.facts.add(fact);
  }
}

export const begins = (shorter, longer) => shorter.every((move, i) => move === longer[i]);

export const distinct = (values) => [...new Set(values)].sort();

export const pick = (list, n) => list[n % list.length];
