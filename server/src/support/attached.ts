// A `WeakMap` whose values lead back to their keys keeps both alive until a full collection, so each keystroke's trees
// would be copied to the old generation. A private field goes with its owner, and no copy or comparison sees it.

export interface Attached<Owner extends object, Value> {
  get(owner: Owner): Value | undefined;
  set(owner: Owner, value: Value): void;
}

/** Gives back the object that it is given, so that a subclass puts its fields on that object. */
class Host {
  constructor(owner: object) {
    return owner;
  }
}

/** Holds one value for each object, as a `WeakMap` does. */
export function attached<Owner extends object, Value>(): Attached<Owner, Value> {
  return class Field extends Host {
    #value?: Value;

    static get(owner: object): Value | undefined {
      return #value in owner ? owner.#value : undefined;
    }

    static set(owner: object, value: Value): void {
      (#value in owner ? owner : new Field(owner)).#value = value;
    }
  };
}

/** Asks about each object once. An answer lasts as long as its object, and `undefined` is not kept. */
export function remembered<Owner extends object, Answer>(question: (owner: Owner) => Answer): (owner: Owner) => Answer {
  const answers = attached<Owner, Answer>();
  return (owner) => {
    let answer = answers.get(owner);
    if (answer === undefined) answers.set(owner, (answer = question(owner)));
    return answer;
  };
}
