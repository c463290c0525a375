/** One WebSocket, from its hello until it closes or falls silent. */

/** @import { ClientMessage, DoneMessage, HelloMessage, RefusedMessage, ServerMessage } from "../../types/schema.js" */
import { onAbort } from "../waiting.js";

const OPENING_MS = 5000;
/** The service pings after 15 seconds of quiet. */
const SILENCE_MS = 20_000;

/**
 * The standard class, or one like it, such as that of the package `ws`.
 * @typedef {new (url: string) => {
 *   onopen: any, onmessage: any, onerror: any, onclose: any,
 *   send(text: string): void, close(): void,
 * }} WebSocketClass
 */

export class Socket {
  /** @type {Map<unknown, (answer: DoneMessage | RefusedMessage | null) => void>} By id. */
  #asked = new Map();
  #lastId = 0;
  /** @type {InstanceType<WebSocketClass> | null} */
  #open = null;

  /**
   * Ends when the socket does.
   * @param {InstanceType<WebSocketClass>} socket
   * @param {Partial<HelloMessage>} hello
   * @param {(message: ServerMessage) => void} onMessage Given all but the answers to `ask`.
   * @param {AbortSignal} signal
   */
  async run(socket, hello, onMessage, signal) {
    /** @type {ReturnType<typeof setTimeout> | undefined} */
    let silence;
    let stopListening = () => {};
    await new Promise((end) => {
      silence = setTimeout(end, OPENING_MS);
      stopListening = onAbort(signal, () => end(null));
      socket.onclose = socket.onerror = end;
      socket.onopen = () => {
        this.#open = socket;
        socket.send(JSON.stringify(hello));
      };
      socket.onmessage = (/** @type {{data: string}} */ { data }) => {
        if (signal.aborted) return;
        clearTimeout(silence);
        silence = setTimeout(end, SILENCE_MS);
        const message = JSON.parse(data);
        (this.#asked.get(message.id) ?? onMessage)(message);
        this.#asked.delete(message.id);
      };
    });
    clearTimeout(silence);
    stopListening();
    this.#open = socket.onopen = socket.onmessage = null;
    socket.close();
    for (const answer of this.#asked.values()) answer(null);
  }

  /**
   * @param {Partial<Exclude<ClientMessage, HelloMessage>>} message
   * @returns {Promise<DoneMessage | RefusedMessage | null>} Null if the socket ends first.
   */
  ask(message) {
    return new Promise((answer) => {
      if (!this.#open) return answer(null);
      this.#asked.set(++this.#lastId, answer);
      this.#open.send(JSON.stringify({ ...message, id: this.#lastId }));
    });
  }
}
