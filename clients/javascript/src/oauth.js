/** Signing a player in to an app: OAuth's authorization code flow, with PKCE. */

/** @import { Sha256 } from "./bytes.js" */
/** @import { Client } from "./client.js" */
/** @import { TextStorage } from "./storage.js" */
import { randomText, urlDecoded, urlEncoded, webSha256 } from "./bytes.js";
import { ApiError } from "./errors.js";
import { attempt } from "./http.js";
import { Shelf } from "./storage.js";

const ANSWER_MS = 15_000;
/** A player may have begun in several tabs, and finish in any. */
const BEGUN_KEPT = 10;

/**
 * @typedef {object} App
 * @property {string} clientId
 * @property {string} redirectUri
 * @property {TextStorage} storage Keeps a sign-in's secrets while the player is away consenting.
 * @property {Sha256} [sha256] Where there is no `crypto.subtle`.
 */

/** @typedef {{state: string, verifier: string, issuer: string}} Begun */

/** A sign-in that failed, with OAuth's name for why, such as `access_denied`. */
export class OAuthError extends Error {
  /**
   * @param {string} code
   * @param {string} [description]
   */
  constructor(code, description) {
    super(description || code);
    this.name = "OAuthError";
    this.code = code;
  }
}

export class OAuth {
  #api;
  #app;
  /** @type {Shelf<Begun[]>} */
  #begun;

  /**
   * @param {Client} api
   * @param {App} app
   */
  constructor(api, app) {
    this.#api = api;
    this.#app = { ...app, clientId: app.clientId.trim() };
    this.#begun = new Shelf(app.storage, `bergen.oauth ${api.url} ${this.#app.clientId}`);
  }

  /**
   * @param {"history" | "play"} scope
   * @returns The address of the consent page, for the app to open in a browser.
   */
  async begin(scope) {
    const { clientId, redirectUri, sha256 = webSha256 } = this.#app;
    const metadata = await this.#request("/.well-known/oauth-authorization-server");
    const begun = {
      state: randomText(),
      verifier: randomText() + randomText(),
      issuer: metadata.issuer,
    };
    const challenge = base64Url(await sha256(new TextEncoder().encode(begun.verifier)));
    await this.#begun.change((all) => [...(all ?? []), begun].slice(-BEGUN_KEPT));
    const query = urlEncoded({
      response_type: "code",
      client_id: clientId,
      redirect_uri: redirectUri,
      scope,
      state: begun.state,
      code_challenge: challenge,
      code_challenge_method: "S256",
    });
    return `${metadata.authorization_endpoint}?${query}`;
  }

  /**
   * Gives the client its token.
   * @param {string} address The one at which the player came back.
   * @returns {Promise<string>} The token, for the app to keep.
   */
  async finish(address) {
    const { state, iss, code, error, error_description } = urlDecoded(address);
    const begun = (await this.#begun.read())?.find((one) => one.state === state);
    if (!begun || iss !== begun.issuer) {
      throw new OAuthError("invalid_state", "This is no answer to a sign-in that was begun here.");
    }
    await this.#begun.change((all) => (all ?? []).filter((one) => one.state !== state));
    if (error) throw new OAuthError(error, error_description);
    const { access_token } = await this.#request("/oauth/token", {
      grant_type: "authorization_code",
      code,
      code_verifier: begun.verifier,
      client_id: this.#app.clientId,
      redirect_uri: this.#app.redirectUri,
    });
    this.#api.token = access_token;
    return access_token;
  }

  /** Revokes the client's token. */
  async signOut() {
    await this.#request("/oauth/revoke", { token: this.#api.token, client_id: this.#app.clientId });
    this.#api.token = null;
  }

  /**
   * Never repeated, since a second use of a code revokes the token that the first one gave.
   * @param {string} path
   * @param {Record<string, unknown>} [form]
   */
  async #request(path, form) {
    const headers = { "Content-Type": "application/x-www-form-urlencoded" };
    const request = form ? { method: "POST", headers, body: urlEncoded(form) } : {};
    const answer = await attempt(this.#api.url + path, request, ANSWER_MS);
    if (answer && answer.status < 400) return answer.data;
    if (answer?.data?.error) throw new OAuthError(answer.data.error, answer.data.error_description);
    throw new ApiError(answer?.data);
  }
}

/** @param {ArrayBuffer} bytes */
function base64Url(bytes) {
  const standard = btoa(String.fromCharCode(...new Uint8Array(bytes)));
  return standard.replaceAll("+", "-").replaceAll("/", "_").replaceAll("=", "");
}
