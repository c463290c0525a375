/**
 * The standard class, or one like it, such as that of the package `ws`.
 * @typedef {new (url: string) => {
 *   onopen: any, onmessage: any, onerror: any, onclose: any,
 *   send(text: string): void, close(): void,
 * }} WebSocketClass
 */
export class Socket {
    /**
     * Ends when the socket does.
     * @param {InstanceType<WebSocketClass>} socket
     * @param {Partial<HelloMessage>} hello
     * @param {(message: ServerMessage) => void} onMessage Given all but the answers to `ask`.
     * @param {AbortSignal} signal
     */
    run(socket: InstanceType<WebSocketClass>, hello: Partial<HelloMessage>, onMessage: (message: ServerMessage) => void, signal: AbortSignal): Promise<void>;
    /**
     * @param {Partial<Exclude<ClientMessage, HelloMessage>>} message
     * @returns {Promise<DoneMessage | RefusedMessage | null>} Null if the socket ends first.
     */
    ask(message: Partial<Exclude<ClientMessage, HelloMessage>>): Promise<DoneMessage | RefusedMessage | null>;
    #private;
}
/**
 * The standard class, or one like it, such as that of the package `ws`.
 */
export type WebSocketClass = new (url: string) => {
    onopen: any;
    onmessage: any;
    onerror: any;
    onclose: any;
    send(text: string): void;
    close(): void;
};
import type { HelloMessage } from "../../types/schema.js";
import type { ServerMessage } from "../../types/schema.js";
import type { ClientMessage } from "../../types/schema.js";
import type { DoneMessage } from "../../types/schema.js";
import type { RefusedMessage } from "../../types/schema.js";
