/** The entry point: which page each address shows. A page's modules are fetched when it is opened. */

import { BEYOND_THE_PAGE } from "./api/client.js";
import { loadRuleBook } from "./api/rule-book.js";
import { currentSession, onSessionChange } from "./api/session.js";
import { fetched, onDemand, showPage, startRouter } from "./router.js";
import { startNavigation } from "./shell/navigation.js";

const background = fetched(() => import("./shell/background.js"), BEYOND_THE_PAGE);
startNavigation();
await loadRuleBook();

let playerId = currentSession()?.id;
onSessionChange((inAnotherTab) => {
  // What one reader was shown must not stay up for another, unless this page made them a player.
  if ((playerId || inAnotherTab) && playerId !== currentSession()?.id) showPage();
  playerId = currentSession()?.id;
});

startRouter({
  "": onDemand(() => import("./pages/home.js"), "homePage"),
  news: onDemand(() => import("./pages/news.js"), "newsPage"),
  invite: onDemand(() => import("./pages/invite.js"), "invitePage"),
  match: onDemand(() => import("./pages/match.js"), "matchPage"),
  replay: onDemand(() => import("./pages/replay.js"), "replayPage"),
  puzzles: onDemand(() => import("./pages/puzzles.js"), "puzzlesPage"),
  tournaments: onDemand(() => import("./pages/tournaments.js"), "tournamentsPage"),
  tournament: onDemand(() => import("./pages/tournament.js"), "tournamentPage"),
  clubs: onDemand(() => import("./pages/clubs.js"), "clubsPage"),
  club: onDemand(() => import("./pages/club.js"), "clubPage"),
  me: onDemand(() => import("./pages/player.js"), "ownPage"),
  player: onDemand(() => import("./pages/player.js"), "playerPage"),
  players: onDemand(() => import("./pages/players.js"), "playersPage"),
  leaderboards: onDemand(() => import("./pages/leaderboards.js"), "leaderboardsPage"),
  "how-to-play": onDemand(() => import("./pages/how-to-play.js"), "howToPlayPage"),
  settings: onDemand(() => import("./pages/settings.js"), "settingsPage"),
  "delete-account": onDemand(() => import("./pages/delete-account.js"), "deleteAccountPage"),
  "log-in": onDemand(() => import("./pages/account.js"), "logInPage"),
  "sign-up": onDemand(() => import("./pages/account.js"), "signUpPage"),
  forgot: onDemand(() => import("./pages/recovery.js"), "forgotPage"),
  reset: onDemand(() => import("./pages/recovery.js"), "resetPage"),
  confirm: onDemand(() => import("./pages/recovery.js"), "confirmPage"),
});
(await background).startBackground();
