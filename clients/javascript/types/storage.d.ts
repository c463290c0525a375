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
export class Shelf<Value> {
    /**
     * @param {TextStorage | undefined} storage Without one, nothing is kept.
     * @param {string} key
     */
    constructor(storage: TextStorage | undefined, key: string);
    read(): Promise<Value | null>;
    /** @param {(value: Value | null) => Value | null} change */
    change(change: (value: Value | null) => Value | null): Promise<void>;
    #private;
}
/**
 * Such as `localStorage`, or React Native's `AsyncStorage`.
 */
export type TextStorage = {
    getItem: (key: string) => string | null | Promise<string | null>;
    setItem: (key: string, text: string) => unknown;
};
