// A site that signs in with Bergen and shows the player's stats. It never sees their password.
// docs/signing-in.md says how to run it.
import * as oauth from "oauth4webapi";

const here = location.origin + location.pathname;
const byId = (id) => document.getElementById(id);

// Plain http is for trying this out on your own machine.
const optionsFor = (issuer) => ({ [oauth.allowInsecureRequests]: issuer.startsWith("http:") });

async function discover(issuer) {
  const options = { algorithm: "oauth2", ...optionsFor(issuer) };
  const response = await oauth.discoveryRequest(new URL(issuer), options);
  return oauth.processDiscoveryResponse(new URL(issuer), response);
}

async function goToConsent({ issuer, client_id }) {
  const verifier = oauth.generateRandomCodeVerifier();
  const state = oauth.generateRandomState();
  sessionStorage.signingIn = JSON.stringify({ issuer, client_id, verifier, state });
  const url = new URL((await discover(issuer)).authorization_endpoint);
  url.search = new URLSearchParams({
    response_type: "code",
    client_id,
    redirect_uri: here,
    scope: "history",
    state,
    code_challenge: await oauth.calculatePKCECodeChallenge(verifier),
    code_challenge_method: "S256",
  });
  location.assign(url);
}

async function comeBack({ issuer, client_id, verifier, state }) {
  const answer = new URL(location.href);
  history.replaceState(null, "", here);
  const [server, client, options] = [await discover(issuer), { client_id }, optionsFor(issuer)];
  const consent = oauth.validateAuthResponse(server, client, answer, state);
  const response = await oauth.authorizationCodeGrantRequest(
    server, client, oauth.None(), consent, here, verifier, options,
  );
  const { access_token } = await oauth.processAuthorizationCodeResponse(server, client, response);

  await showStats(issuer, access_token);
  byId("sign-out").onclick = async () => {
    await oauth.revocationRequest(server, client, oauth.None(), access_token, options);
    location.reload();
  };
}

async function showStats(issuer, token) {
  const headers = { Authorization: `Bearer ${token}` };
  const read = async (path) => (await fetch(`${issuer}/api/v1/${path}`, { headers })).json();
  const { username } = await read("me/");
  const { wins, matches } = await read(`players/${encodeURIComponent(username)}/stats/`);
  byId("summary").textContent = `${username} has won ${wins} of ${matches} matches.`;
  byId("sign-in").hidden = true;
  byId("stats").hidden = false;
}

function showFailure(error) {
  byId("failure").textContent = `Not signed in: ${error.error ?? error.message}`;
}

byId("sign-in").onsubmit = (event) => {
  event.preventDefault();
  goToConsent(Object.fromEntries(new FormData(event.target))).catch(showFailure);
};
if (location.search && sessionStorage.signingIn) {
  comeBack(JSON.parse(sessionStorage.signingIn)).catch(showFailure);
}
