/** The time by the service's clock, which is the one that deadlines are set by. */
export class Clock {
  /** @type {number | null} */
  #offset = null;

  /**
   * A reading may be rounded down, and takes time to arrive. So each gives the earliest that the
   * time can be, and the best is the latest of them.
   * @param {string | null} time
   */
  note(time) {
    const reading = Date.parse(time ?? "") - performance.now();
    if (Number.isFinite(reading)) this.#offset = Math.max(this.#offset ?? reading, reading);
  }

  /** In milliseconds since 1970. */
  now() {
    return this.#offset === null ? Date.now() : performance.now() + this.#offset;
  }

  /**
   * Whole seconds, and never fewer than none.
   * @param {string} deadline
   */
  secondsUntil(deadline) {
    return Math.max(0, Math.floor((Date.parse(deadline) - this.now()) / 1000));
  }
}
