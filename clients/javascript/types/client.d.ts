export const WAIT_SECONDS: 25;
declare const Client_base: new () => Calls;
export class Client extends Client_base {
    /**
     * @param {string} url The service's address, such as `http://127.0.0.1:8000`.
     * @param {ClientOptions} [options]
     */
    constructor(url: string, options?: ClientOptions);
    clock: Clock;
    url: string;
    set token(token: string | null);
    /** @returns {string | null} */
    get token(): string | null;
    /**
     * A call's whole answer, for when its status or headers matter.
     * @template {keyof Calls} Name
     * @param {Name} name
     * @param {Parameters<Calls[Name]>[0]} input
     * @param {CallOptions} [options]
     * @returns {Promise<Answer<Result<Name>>>}
     */
    send<Name extends keyof Calls>(name: Name, input: Parameters<Calls[Name]>[0], options?: CallOptions): Promise<Answer<Result<Name>>>;
    /**
     * @template {Page<unknown>} Same
     * @param {Same} page
     * @param {CallOptions} [options]
     * @returns {Promise<Same | null>} Null after the last.
     */
    nextPage<Same extends Page<unknown>>({ next }: Same, options?: CallOptions): Promise<Same | null>;
    /**
     * Each item of a list, from this page to the last. A page is read only when it is reached.
     * @template Item
     * @param {Page<Item> | Promise<Page<Item>>} first
     * @param {CallOptions} [options]
     * @returns {AsyncGenerator<Item>}
     */
    each<Item>(first: Page<Item> | Promise<Page<Item>>, options?: CallOptions): AsyncGenerator<Item>;
    /**
     * What has an `ETag`, by long polls: now, and each time that it changes.
     * @template {"getInbox" | "getMatch" | "getTournament" | "listRemarks"} Name
     * @param {Name} name
     * @param {Parameters<Calls[Name]>[0]} input
     * @param {CallOptions} [options]
     * @returns {AsyncGenerator<Result<Name>, never>}
     */
    watch<Name extends "getInbox" | "getMatch" | "getTournament" | "listRemarks">(name: Name, input: Parameters<Calls[Name]>[0], options?: CallOptions): AsyncGenerator<Result<Name>, never>;
    /**
     * Spaces out long polls that are not held: a hidden app's, or those to a service that is stopping.
     * @param {AbortSignal} [signal]
     */
    rest(signal?: AbortSignal): Promise<void>;
    /**
     * @param {(isReconnecting: boolean) => void} listener Told when calls begin and cease to fail.
     * @returns {() => void} Stops telling it.
     */
    onReconnecting(listener: (isReconnecting: boolean) => void): () => void;
    #private;
}
export type ClientOptions = {
    token?: string | (() => string | null | undefined) | null | undefined;
    /**
     * How long a call is tried again, in milliseconds. 30,000 by default.
     */
    retryFor?: number | undefined;
    /**
     * Called when the service refuses the client's token.
     */
    onUnauthenticated?: (() => void) | undefined;
    /**
     * While this is true, no long poll is held open.
     */
    isHidden?: (() => boolean) | undefined;
};
export type Page<Item> = {
    results: Item[];
    next: string | null;
};
export type Result<Name extends keyof Calls> = Awaited<ReturnType<Calls[Name]>>;
import type { Calls } from "../types/calls.js";
import { Clock } from "./clock.js";
import type { CallOptions } from "../call-types.js";
import type { Answer } from "./http.js";
export {};
