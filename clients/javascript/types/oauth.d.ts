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
    constructor(code: string, description?: string);
    code: string;
}
export class OAuth {
    /**
     * @param {Client} api
     * @param {App} app
     */
    constructor(api: Client, app: App);
    /**
     * @param {"history" | "play"} scope
     * @returns The address of the consent page, for the app to open in a browser.
     */
    begin(scope: "history" | "play"): Promise<string>;
    /**
     * Gives the client its token.
     * @param {string} address The one at which the player came back.
     * @returns {Promise<string>} The token, for the app to keep.
     */
    finish(address: string): Promise<string>;
    /** Revokes the client's token. */
    signOut(): Promise<void>;
    #private;
}
export type App = {
    clientId: string;
    redirectUri: string;
    /**
     * Keeps a sign-in's secrets while the player is away consenting.
     */
    storage: TextStorage;
    /**
     * Where there is no `crypto.subtle`.
     */
    sha256?: Sha256 | undefined;
};
export type Begun = {
    state: string;
    verifier: string;
    issuer: string;
};
import type { Client } from "./client.js";
import type { TextStorage } from "./storage.js";
import type { Sha256 } from "./bytes.js";
