// A site that signs in with Bergen and shows the player's stats. It never sees their password.
// docs/signing-in.md says how to run it.
import { Client, OAuth } from "bergen-client";

const here = location.origin + location.pathname;
const byId = (id) => document.getElementById(id);

function connect() {
  const { url, clientId } = JSON.parse(localStorage.site);
  const bergen = new Client(url, { token: localStorage.token, onUnauthenticated: forgetToken });
  const oauth = new OAuth(bergen, { clientId, redirectUri: here, storage: sessionStorage });
  return { bergen, oauth };
}

function forgetToken() {
  localStorage.removeItem("token");
}

async function goToConsent(form) {
  localStorage.site = JSON.stringify(Object.fromEntries(new FormData(form)));
  forgetToken();
  location.assign(await connect().oauth.begin("history"));
}

async function showStats() {
  const { bergen, oauth } = connect();
  if (location.search) {
    const answer = location.href;
    history.replaceState(null, "", here);
    localStorage.token = await oauth.finish(answer);
  }
  if (!bergen.token) return;
  const { username } = await bergen.getMe();
  const { wins, matches } = await bergen.getStats({ username });
  byId("summary").textContent = `${username} has won ${wins} of ${matches} matches.`;
  byId("sign-in").hidden = true;
  byId("stats").hidden = false;
  byId("sign-out").onclick = async () => {
    await oauth.signOut();
    forgetToken();
    location.reload();
  };
}

function showFailure(error) {
  byId("failure").textContent = `Not signed in: ${error.code ?? error.message}`;
}

byId("sign-in").onsubmit = (event) => {
  event.preventDefault();
  goToConsent(event.target).catch(showFailure);
};
if (localStorage.site) showStats().catch(showFailure);
