/** How a call's input and result follow from its operation in the schema. */

import type { operations } from "./types/schema.js";

export interface CallOptions {
  /** Ends the call, and its retries. */
  signal?: AbortSignal;
  /** Sent in place of the client's. */
  token?: string | null;
  /** An `Idempotency-Key` of your own, for a call that outlasts the process. */
  key?: string;
  /** Sent as `If-None-Match`. If it still stands, `send` gives a 304. */
  etag?: string;
  /** How long the first try waits for an answer, in milliseconds. */
  patience?: number;
  /** In place of the client's. */
  retryFor?: number;
}

type IfAny<Part> = [NonNullable<Part>] extends [never] ? unknown : NonNullable<Part>;

type ContentOf<Message> = Message extends { content: infer Content }
  ? Content extends { "application/json": infer Json }
    ? Json
    : Response
  : never;

/** The path's parameters, the query's and the body's fields, in one object. */
type Input<Id extends keyof operations> = object &
  IfAny<operations[Id]["parameters"]["path"]> &
  IfAny<operations[Id]["parameters"]["query"]> &
  IfAny<ContentOf<operations[Id]["requestBody"]>>;

type Success<Responses> = ContentOf<Responses[keyof Responses & (200 | 201 | 202)]>;

type OrNull<Content> = [Content] extends [never] ? null : Content;

export type Call<Id extends keyof operations> = (
  ...parts: Record<never, never> extends Input<Id>
    ? [input?: Input<Id>, options?: CallOptions]
    : [input: Input<Id>, options?: CallOptions]
) => Promise<OrNull<Success<operations[Id]["responses"]>>>;
