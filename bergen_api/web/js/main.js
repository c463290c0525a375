/** The entry point: which page each address shows, and what goes on behind every page. */

import { api } from "./api/client.js";
import { startLive } from "./api/live.js";
import { loadRuleBook } from "./api/rule-book.js";
import { currentSession, onSessionChange } from "./api/session.js";
import { logInPage, signUpPage } from "./pages/account.js";
import { clubPage } from "./pages/club.js";
import { clubsPage } from "./pages/clubs.js";
import { deleteAccountPage } from "./pages/delete-account.js";
import { homePage } from "./pages/home.js";
import { howToPlayPage } from "./pages/how-to-play.js";
import { invitePage } from "./pages/invite.js";
import { leaderboardsPage } from "./pages/leaderboards.js";
import { matchPage } from "./pages/match.js";
import { playerPage } from "./pages/player.js";
import { playersPage } from "./pages/players.js";
import { puzzlesPage } from "./pages/puzzles.js";
import { confirmPage, forgotPage, resetPage } from "./pages/recovery.js";
import { replayPage } from "./pages/replay.js";
import { settingsPage } from "./pages/settings.js";
import { tournamentPage } from "./pages/tournament.js";
import { tournamentsPage } from "./pages/tournaments.js";
import { startServiceWorker } from "./push/subscription.js";
import { showPage, startRouter } from "./router.js";
import { startNavigation } from "./shell/navigation.js";
import { startReminderBar } from "./shell/reminder-bar.js";
import { watchWaitingTables } from "./shell/waiting-tables.js";
import { startUsher } from "./tournaments/usher.js";
import { showReconnecting } from "./ui/notices.js";

api.onReconnecting(showReconnecting);
startLive();
await loadRuleBook();

let playerId = currentSession()?.id;
onSessionChange((inAnotherTab) => {
  // What one reader was shown must not stay up for another, unless this page made them a player.
  if ((playerId || inAnotherTab) && playerId !== currentSession()?.id) showPage();
  playerId = currentSession()?.id;
});

startRouter({
  "": homePage,
  invite: invitePage,
  match: matchPage,
  replay: replayPage,
  puzzles: puzzlesPage,
  tournaments: tournamentsPage,
  tournament: tournamentPage,
  clubs: clubsPage,
  club: clubPage,
  player: playerPage,
  players: playersPage,
  leaderboards: leaderboardsPage,
  "how-to-play": howToPlayPage,
  settings: settingsPage,
  "delete-account": deleteAccountPage,
  "log-in": logInPage,
  "sign-up": signUpPage,
  forgot: forgotPage,
  reset: resetPage,
  confirm: confirmPage,
});
startNavigation();
startReminderBar();
startUsher();
watchWaitingTables();
startServiceWorker();
