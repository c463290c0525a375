/** The entry point: which page each address shows. */

import { currentSession, onSessionChange } from "./api/session.js";
import { logInPage, signUpPage } from "./pages/account.js";
import { homePage } from "./pages/home.js";
import { howToPlayPage } from "./pages/how-to-play.js";
import { invitePage } from "./pages/invite.js";
import { leaderboardsPage } from "./pages/leaderboards.js";
import { matchPage } from "./pages/match.js";
import { playerPage } from "./pages/player.js";
import { replayPage } from "./pages/replay.js";
import { showPage, startRouter } from "./router.js";
import { byId, fill, h } from "./ui/dom.js";
import { playerLink } from "./ui/names.js";

let playerId = currentSession()?.id;

function showAccount() {
  const session = currentSession();
  fill(
    byId("account"),
    session ? playerLink(session.username) : h("a", { href: "#/log-in" }, "Log in"),
    (!session || session.guest) && h("a", { class: "sign-up", href: "#/sign-up" }, "Sign up"),
  );
}

onSessionChange(() => {
  showAccount();
  // What one player was shown must not stay up for another.
  if (playerId && playerId !== currentSession()?.id) showPage();
  playerId = currentSession()?.id;
});

showAccount();
startRouter({
  "": homePage,
  invite: invitePage,
  match: matchPage,
  replay: replayPage,
  player: playerPage,
  leaderboards: leaderboardsPage,
  "how-to-play": howToPlayPage,
  "log-in": logInPage,
  "sign-up": signUpPage,
});
