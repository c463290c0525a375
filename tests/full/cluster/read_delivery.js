// Reads a delivery as a receiver would, with other people's libraries, and prints what it says.
// Its one argument is JSON: the `headers`, the `body` in base64, and the receiver's keys.

import { createECDH } from "node:crypto";
import ece from "http_ece";
import { importJWK, jwtVerify } from "jose";
import { Webhook } from "standardwebhooks";

const given = JSON.parse(process.argv[2]);
const body = Buffer.from(given.body, "base64");

async function readPush() {
  const [, token, key] = given.headers.authorization.match(/^vapid t=([^,]+), ?k=(.+)$/);
  const point = Buffer.from(key, "base64url");
  const [x, y] = [point.subarray(1, 33), point.subarray(33)].map((n) => n.toString("base64url"));
  const signer = await importJWK({ kty: "EC", crv: "P-256", x, y }, "ES256");
  const { payload: claims } = await jwtVerify(token, signer, { requiredClaims: ["exp", "sub"] });

  const privateKey = createECDH("prime256v1");
  privateKey.setPrivateKey(Buffer.from(given.private_key, "base64url"));
  const version = given.headers["content-encoding"];
  const news = JSON.parse(ece.decrypt(body, { version, privateKey, authSecret: given.auth }));
  return { key, claims, news };
}

const read = given.secret ? new Webhook(given.secret).verify(body, given.headers) : await readPush();
console.log(JSON.stringify(read));
