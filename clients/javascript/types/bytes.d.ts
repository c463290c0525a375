/** Random text, hashes and encodings. */
/** @typedef {(bytes: Uint8Array<ArrayBuffer>) => Promise<ArrayBuffer>} Sha256 */
/** 128 random bits, as for a shuffle's `entropy`. `randomUUID` is missing over plain http. */
export function randomText(): string;
export function webSha256(bytes: Uint8Array<ArrayBuffer>): Promise<ArrayBuffer>;
/** @param {Uint8Array | ArrayBuffer} bytes */
export function hex(bytes: Uint8Array | ArrayBuffer): string;
/** @param {string} text Hexadecimal. */
export function bytesOf(text: string): Uint8Array<ArrayBuffer>;
/**
 * As a query or a form, by hand, since React Native's `URLSearchParams` is incomplete.
 * @param {Record<string, unknown>} fields A list repeats its name, and a null is left out.
 */
export function urlEncoded(fields: Record<string, unknown>): string;
/**
 * @param {string} address
 * @returns {Record<string, string | undefined>} The fields of its query.
 */
export function urlDecoded(address: string): Record<string, string | undefined>;
export type Sha256 = (bytes: Uint8Array<ArrayBuffer>) => Promise<ArrayBuffer>;
