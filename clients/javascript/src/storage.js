/**
 * Such as `localStorage`, or React Native's `AsyncStorage`.
 * @typedef {object} TextStorage
 * @property {(key: string) => string | null | Promise<string | null>} getItem
 * @property {(key: string, text: string) => unknown} setItem
 */

/**
 * One JSON value in the app's storage. Its reads and changes take turns, so that none is lost.
 * @template Value
 */
export class Shelf {
  #storage;
  #key;
  /** @type {Promise<unknown>} */
  #last = Promise.resolve();

  /**
   * @param {TextStorage | undefined} storage Without one, nothing is kept.
   * @param {string} key
   */
  constructor(storage, key) {
    this.#storage = storage;
    this.#key = key;
  }

  read() {
    return this.#inTurn(() => this.#stored());
  }

  /** @param {(value: Value | null) => Value | null} change */
  change(change) {
    return this.#inTurn(async () => {
      await this.#storage?.setItem(this.#key, JSON.stringify(change(await this.#stored())));
    });
  }

  /** @returns {Promise<Value | null>} */
  async #stored() {
    const text = await this.#storage?.getItem(this.#key);
    try {
      return JSON.parse(text ?? "null");
    } catch {
      // A write that was cut short must not block every later one.
      return null;
    }
  }

  /**
   * @template Result
   * @param {() => Promise<Result>} work
   */
  #inTurn(work) {
    const result = this.#last.then(work);
    this.#last = result.catch(() => {});
    return result;
  }
}
