/** Random text, hashes and encodings. */

/** @typedef {(bytes: Uint8Array<ArrayBuffer>) => Promise<ArrayBuffer>} Sha256 */

/** 128 random bits, as for a shuffle's `entropy`. `randomUUID` is missing over plain http. */
export function randomText() {
  return hex(crypto.getRandomValues(new Uint8Array(16)));
}

/** @type {Sha256} */
export function webSha256(bytes) {
  return crypto.subtle.digest("SHA-256", bytes);
}

/** @param {Uint8Array | ArrayBuffer} bytes */
export function hex(bytes) {
  return Array.from(new Uint8Array(bytes), (byte) => byte.toString(16).padStart(2, "0")).join("");
}

/** @param {string} text Hexadecimal. */
export function bytesOf(text) {
  return Uint8Array.from(text.match(/../g) ?? [], (pair) => Number.parseInt(pair, 16));
}

/**
 * As a query or a form, by hand, since React Native's `URLSearchParams` is incomplete.
 * @param {Record<string, unknown>} fields A list repeats its name, and a null is left out.
 */
export function urlEncoded(fields) {
  return Object.entries(fields)
    .flatMap(([name, values]) =>
      [values ?? []].flat().map((value) => [name, `${value}`].map(encodeURIComponent).join("=")),
    )
    .join("&");
}

/**
 * @param {string} address
 * @returns {Record<string, string | undefined>} The fields of its query.
 */
export function urlDecoded(address) {
  const pairs = address.match(/\?([^#]*)/)?.[1].split("&") ?? [];
  return Object.fromEntries(
    pairs.map((pair) => pair.replaceAll("+", " ").split("=").map(decodeURIComponent)),
  );
}
