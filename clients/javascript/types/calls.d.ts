// Generated from openapi.json by scripts/schema.
import type { Call } from "../call-types.js";
export interface Calls {
  /** Try a position of a finished match as a puzzle `POST /api/v1/matches/{match_id}/positions/{seq}/answer/` */
  answerPosition: Call<"answer_position">;
  /** Answer a puzzle `POST /api/v1/puzzles/{puzzle_id}/answer/` */
  answerPuzzle: Call<"answer_puzzle">;
  /** Ask for a link to reset a password `POST /api/v1/password-resets/` */
  askForPasswordReset: Call<"ask_for_password_reset">;
  /** Block a player `PUT /api/v1/me/blocks/{username}/` */
  blockPlayer: Call<"block_player">;
  /** Cancel your tournament `POST /api/v1/tournaments/{tournament_id}/cancel/` */
  cancelTournament: Call<"cancel_tournament">;
  /** Confirm an e-mail address `POST /api/v1/email-confirmations/` */
  confirmEmail: Call<"confirm_email">;
  /** Make a club `POST /api/v1/clubs/` */
  createClub: Call<"create_club">;
  /** Play at once, as a guest `POST /api/v1/guests/` */
  createGuest: Call<"create_guest">;
  /** Start a match `POST /api/v1/matches/` */
  createMatch: Call<"create_match">;
  /** Organise a tournament `POST /api/v1/tournaments/` */
  createTournament: Call<"create_tournament">;
  /** Delete one of your apps `DELETE /api/v1/apps/{client_id}/` */
  deleteApp: Call<"delete_app">;
  /** Delete your club `DELETE /api/v1/clubs/{club_id}/` */
  deleteClub: Call<"delete_club">;
  /** Delete one of your imports `DELETE /api/v1/matches/{match_id}/` */
  deleteImport: Call<"delete_import">;
  /** Delete your account `DELETE /api/v1/me/` */
  deleteMe: Call<"delete_me">;
  /** Disconnect an app `DELETE /api/v1/me/connections/{client_id}/` */
  disconnectApp: Call<"disconnect_app">;
  /** Export your account `GET /api/v1/me/export/` */
  exportMe: Call<"export_me">;
  /** Export a player's finished matches `GET /api/v1/players/{username}/records/` */
  exportRecords: Call<"export_records">;
  /** Follow a player `PUT /api/v1/me/following/{username}/` */
  followPlayer: Call<"follow_player">;
  /** Read a club `GET /api/v1/clubs/{club_id}/` */
  getClub: Call<"get_club">;
  /** Read a club's standings `GET /api/v1/clubs/{club_id}/standings/` */
  getClubStandings: Call<"get_club_standings">;
  /** Read your e-mail address `GET /api/v1/me/email/` */
  getEmail: Call<"get_email">;
  /** Is the process up? `GET /healthz/` */
  getHealth: Call<"get_health">;
  /** Ask for a hint `GET /api/v1/matches/{match_id}/hint/` */
  getHint: Call<"get_hint">;
  /** See which matches need you `GET /api/v1/me/inbox/` */
  getInbox: Call<"get_inbox">;
  /** Read how a player's hands went, by what they were dealt, who led and how they ended `GET /api/v1/players/{username}/insights/` */
  getInsights: Call<"get_insights">;
  /** Read a leaderboard `GET /api/v1/leaderboards/{pool}/` */
  getLeaderboard: Call<"get_leaderboard">;
  /** Find the other routes `GET /api/v1/` */
  getLinks: Call<"get_links">;
  /** Read a match, or wait for your turn `GET /api/v1/matches/{match_id}/` */
  getMatch: Call<"get_match">;
  /** Read your account `GET /api/v1/me/` */
  getMe: Call<"get_me">;
  /** Read the commitment of your next match `GET /api/v1/me/next-commitment/` */
  getNextCommitment: Call<"get_next_commitment">;
  /** Get a puzzle `GET /api/v1/puzzles/next/` */
  getNextPuzzle: Call<"get_next_puzzle">;
  /** Get a picture of a match `GET /api/v1/matches/{match_id}/picture/` */
  getPicture: Call<"get_picture">;
  /** Read a player `GET /api/v1/players/{username}/` */
  getPlayer: Call<"get_player">;
  /** Study a position of a finished match `GET /api/v1/matches/{match_id}/positions/{seq}/` */
  getPosition: Call<"get_position">;
  /** Count the puzzles that you have solved `GET /api/v1/puzzles/tally/` */
  getPuzzleTally: Call<"get_puzzle_tally">;
  /** Can it take moves? `GET /readyz/` */
  getReadiness: Call<"get_readiness">;
  /** Export a finished match `GET /api/v1/matches/{match_id}/record/` */
  getRecord: Call<"get_record">;
  /** Replay a finished match `GET /api/v1/matches/{match_id}/replay/` */
  getReplay: Call<"get_replay">;
  /** Review a finished match `GET /api/v1/matches/{match_id}/review/` */
  getReview: Call<"get_review">;
  /** Read the presets, options, levels, limits and features, and who runs the site `GET /api/v1/rules/` */
  getRules: Call<"get_rules">;
  /** Read this schema `GET /api/v1/schema/` */
  getSchema: Call<"get_schema">;
  /** Read the site's stats `GET /api/v1/stats/` */
  getSiteStats: Call<"get_site_stats">;
  /** Read a player's stats `GET /api/v1/players/{username}/stats/` */
  getStats: Call<"get_stats">;
  /** Follow a tournament `GET /api/v1/tournaments/{tournament_id}/` */
  getTournament: Call<"get_tournament">;
  /** Import a record `POST /api/v1/records/` */
  importRecord: Call<"import_record">;
  /** Join a club `POST /api/v1/clubs/{club_id}/join/` */
  joinClub: Call<"join_club">;
  /** Take a seat `POST /api/v1/matches/{match_id}/join/` */
  joinMatch: Call<"join_match">;
  /** Enter a tournament `POST /api/v1/tournaments/{tournament_id}/join/` */
  joinTournament: Call<"join_tournament">;
  /** Leave a club `POST /api/v1/clubs/{club_id}/leave/` */
  leaveClub: Call<"leave_club">;
  /** Give up a seat, or decline an invitation `POST /api/v1/matches/{match_id}/leave/` */
  leaveMatch: Call<"leave_match">;
  /** Withdraw from a tournament `POST /api/v1/tournaments/{tournament_id}/leave/` */
  leaveTournament: Call<"leave_tournament">;
  /** Lift a removal `DELETE /api/v1/clubs/{club_id}/removals/{player_id}/` */
  liftClubRemoval: Call<"lift_club_removal">;
  /** List the apps that you have registered `GET /api/v1/apps/` */
  listApps: Call<"list_apps">;
  /** List the players you have blocked `GET /api/v1/me/blocks/` */
  listBlocks: Call<"list_blocks">;
  /** List a club's members `GET /api/v1/clubs/{club_id}/members/` */
  listClubMembers: Call<"list_club_members">;
  /** List clubs `GET /api/v1/clubs/` */
  listClubs: Call<"list_clubs">;
  /** List the apps that you have let into your account `GET /api/v1/me/connections/` */
  listConnections: Call<"list_connections">;
  /** Read events, or wait for the next `GET /api/v1/matches/{match_id}/events/` */
  listEvents: Call<"list_events">;
  /** List the players you follow `GET /api/v1/me/following/` */
  listFollowing: Call<"list_following">;
  /** List matches `GET /api/v1/matches/` */
  listMatches: Call<"list_matches">;
  /** Read your news `GET /api/v1/me/news/` */
  listNews: Call<"list_news">;
  /** List a player's opponents `GET /api/v1/players/{username}/opponents/` */
  listOpponents: Call<"list_opponents">;
  /** Find players `GET /api/v1/players/` */
  listPlayers: Call<"list_players">;
  /** Read a player's rating history `GET /api/v1/players/{username}/ratings/` */
  listRatingChanges: Call<"list_rating_changes">;
  /** Follow every public result `GET /api/v1/records/` */
  listRecords: Call<"list_records">;
  /** Read the table talk `GET /api/v1/matches/{match_id}/remarks/` */
  listRemarks: Call<"list_remarks">;
  /** List this token's subscriptions `GET /api/v1/me/subscriptions/` */
  listSubscriptions: Call<"list_subscriptions">;
  /** List your tokens `GET /api/v1/tokens/` */
  listTokens: Call<"list_tokens">;
  /** List a tournament's rounds `GET /api/v1/tournaments/{tournament_id}/rounds/` */
  listTournamentRounds: Call<"list_tournament_rounds">;
  /** List tournaments `GET /api/v1/tournaments/` */
  listTournaments: Call<"list_tournaments">;
  /** Log in `POST /api/v1/tokens/` */
  logIn: Call<"log_in">;
  /** Log out `DELETE /api/v1/tokens/current/` */
  logOut: Call<"log_out">;
  /** Ask whose a mailed link is `POST /api/v1/mailed-links/` */
  lookUpMailedLink: Call<"look_up_mailed_link">;
  /** Play, draw or pass `POST /api/v1/matches/{match_id}/moves/` */
  makeMove: Call<"make_move">;
  /** Say something at the table `POST /api/v1/matches/{match_id}/remarks/` */
  makeRemark: Call<"make_remark">;
  /** Mark your news as read `POST /api/v1/me/news/read/` */
  markNewsRead: Call<"mark_news_read">;
  /** Play whoever is waiting `POST /api/v1/matches/quick/` */
  quickMatch: Call<"quick_match">;
  /** Register an app `POST /api/v1/apps/` */
  registerApp: Call<"register_app">;
  /** Offer or accept a rematch `POST /api/v1/matches/{match_id}/rematch/` */
  rematch: Call<"rematch">;
  /** Remove a member `DELETE /api/v1/clubs/{club_id}/members/{player_id}/` */
  removeClubMember: Call<"remove_club_member">;
  /** Remove your e-mail address `DELETE /api/v1/me/email/` */
  removeEmail: Call<"remove_email">;
  /** Withdraw an entrant from your tournament `DELETE /api/v1/tournaments/{tournament_id}/entrants/{entrant_id}/` */
  removeTournamentEntrant: Call<"remove_tournament_entrant">;
  /** Report a player, or a club `POST /api/v1/reports/` */
  reportPlayer: Call<"report_player">;
  /** Choose a new password with a mailed code `POST /api/v1/password-resets/confirm/` */
  resetPassword: Call<"reset_password">;
  /** Resign `POST /api/v1/matches/{match_id}/resign/` */
  resign: Call<"resign">;
  /** Revoke one of your tokens `DELETE /api/v1/tokens/{token_id}/` */
  revokeToken: Call<"revoke_token">;
  /** Set a member's role `PATCH /api/v1/clubs/{club_id}/members/{player_id}/` */
  setClubRole: Call<"set_club_role">;
  /** Set your e-mail address `PUT /api/v1/me/email/` */
  setEmail: Call<"set_email">;
  /** Sign up `POST /api/v1/players/` */
  signUp: Call<"sign_up">;
  /** Skip a puzzle `POST /api/v1/puzzles/{puzzle_id}/skip/` */
  skipPuzzle: Call<"skip_puzzle">;
  /** Start your tournament now `POST /api/v1/tournaments/{tournament_id}/start/` */
  startTournament: Call<"start_tournament">;
  /** Follow a match as Server-Sent Events `GET /api/v1/matches/{match_id}/stream/` */
  streamEvents: Call<"stream_events">;
  /** Be notified by webhook or Web Push `POST /api/v1/me/subscriptions/` */
  subscribe: Call<"subscribe">;
  /** Unblock a player `DELETE /api/v1/me/blocks/{username}/` */
  unblockPlayer: Call<"unblock_player">;
  /** Stop following a player `DELETE /api/v1/me/following/{username}/` */
  unfollowPlayer: Call<"unfollow_player">;
  /** End one of this token's subscriptions `DELETE /api/v1/me/subscriptions/{subscription_id}/` */
  unsubscribe: Call<"unsubscribe">;
  /** Change your club `PATCH /api/v1/clubs/{club_id}/` */
  updateClub: Call<"update_club">;
  /** Change your name, your password, your language, or whether you appear online `PATCH /api/v1/me/` */
  updateMe: Call<"update_me">;
  /** Change your tournament `PATCH /api/v1/tournaments/{tournament_id}/` */
  updateTournament: Call<"update_tournament">;
}
