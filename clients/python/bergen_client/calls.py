"""A method for each operation. Made from openapi.json by `scripts/schema`: do not edit."""

from __future__ import annotations

from collections.abc import Iterator, Mapping
from typing import Any

from msgspec import UNSET, UnsetType

from bergen_client import types as api
from bergen_client.transport import Call, Transport, new_key, path_part


class Calls:
    _transport: Transport

    def get_links(self) -> api.Links:
        """Find the other routes.

        A place to start from."""
        call = Call("GET", "/api/v1/", is_repeatable=True)
        answer: api.Links = self._transport.read(call, {200: api.Links})
        return answer

    def list_apps(self, *, limit: int | None = None, cursor: str | None = None) -> api.AppPage:
        """List the apps that you have registered.

        Those that you have let into your account are under `me/connections/`.

        limit: Cut to 100 at most.

        cursor: Follow `next` to get one."""
        call = Call(
            "GET", "/api/v1/apps/", query={"limit": limit, "cursor": cursor}, is_repeatable=True
        )
        answer: api.AppPage = self._transport.read(call, {200: api.AppPage})
        return answer

    def register_app(
        self, *, name: str, redirect_uris: list[str], idempotency_key: str | None = None
    ) -> api.App:
        """Register an app.

        Players can then sign in to it with OAuth, which is described at
        `/.well-known/oauth-authorization-server`.

        name: Shown to those who sign in.

        redirect_uris: Each is https, a loopback address on any port, or the app's own
        scheme."""
        call = Call(
            "POST",
            "/api/v1/apps/",
            body={"name": name, "redirect_uris": redirect_uris},
            key=idempotency_key or new_key(),
        )
        answer: api.App = self._transport.read(call, {201: api.App})
        return answer

    def delete_app(self, client_id: str) -> None:
        """Delete one of your apps.

        Every token that players have given it is revoked."""
        call = Call("DELETE", f"/api/v1/apps/{path_part(client_id)}/", is_repeatable=True)
        self._transport.send(call)

    def list_clubs(
        self,
        *,
        limit: int | None = None,
        cursor: str | None = None,
        q: str | None = None,
        mine: bool | None = None,
    ) -> api.ClubPage:
        """List clubs.

        Open ones, and your own.

        limit: Cut to 100 at most.

        cursor: Follow `next` to get one.

        q: Part of a name, in any case.

        mine: Whether you are a member."""
        call = Call(
            "GET",
            "/api/v1/clubs/",
            query={"limit": limit, "cursor": cursor, "q": q, "mine": mine},
            is_repeatable=True,
        )
        answer: api.ClubPage = self._transport.read(call, {200: api.ClubPage})
        return answer

    def create_club(
        self,
        *,
        name: str,
        description: str | UnsetType | None = UNSET,
        open: bool | UnsetType = UNSET,
        idempotency_key: str | None = None,
    ) -> api.Club:
        """Make a club.

        A guest cannot. It is closed unless you say otherwise.

        name: One line of plain text.

        description: Plain text, which may have several lines.

        open: Whether anyone may see into it, and join without an invite. Default: `false`."""
        call = Call(
            "POST",
            "/api/v1/clubs/",
            body={"name": name, "description": description, "open": open},
            key=idempotency_key or new_key(),
        )
        answer: api.Club = self._transport.read(call, {201: api.Club})
        return answer

    def get_club(self, club_id: str) -> api.Club:
        """Read a club.

        A closed one shows a stranger its name, and nothing more."""
        call = Call("GET", f"/api/v1/clubs/{path_part(club_id)}/", is_repeatable=True)
        answer: api.Club = self._transport.read(call, {200: api.Club})
        return answer

    def update_club(
        self,
        club_id: str,
        *,
        name: str | UnsetType = UNSET,
        description: str | UnsetType | None = UNSET,
        open: bool | UnsetType = UNSET,
        new_invite: bool | UnsetType = UNSET,
    ) -> api.Club:
        """Change your club.

        Opening or closing it leaves each earlier match as public or private as it was.

        description: Plain text, which may have several lines.

        open: Whether anyone may see into it, and join without an invite.

        new_invite: Ends the old invite."""
        call = Call(
            "PATCH",
            f"/api/v1/clubs/{path_part(club_id)}/",
            body={"name": name, "description": description, "open": open, "new_invite": new_invite},
        )
        answer: api.Club = self._transport.read(call, {200: api.Club})
        return answer

    def delete_club(self, club_id: str) -> None:
        """Delete your club.

        Its tournaments and waiting tables are cancelled. Those who sat in its matches keep
        them."""
        call = Call("DELETE", f"/api/v1/clubs/{path_part(club_id)}/", is_repeatable=True)
        self._transport.send(call)

    def join_club(self, club_id: str, *, invite: str | UnsetType | None = UNSET) -> api.Club:
        """Join a club.

        A closed one needs its invite. Someone whom an admin has removed cannot.

        invite: A closed club's. The whole link that holds it will do. Default: `""`."""
        call = Call("POST", f"/api/v1/clubs/{path_part(club_id)}/join/", body={"invite": invite})
        answer: api.Club = self._transport.read(call, {200: api.Club})
        return answer

    def leave_club(self, club_id: str) -> api.Club:
        """Leave a club.

        You leave its waiting tables and its tournaments too. Its last member takes it with
        them."""
        call = Call("POST", f"/api/v1/clubs/{path_part(club_id)}/leave/")
        answer: api.Club = self._transport.read(call, {200: api.Club})
        return answer

    def list_club_members(
        self,
        club_id: str,
        *,
        limit: int | None = None,
        cursor: str | None = None,
        removed: bool | None = None,
    ) -> api.MemberPage:
        """List a club's members.

        For members, or for anyone if the club is open.

        limit: Cut to 100 at most.

        cursor: Follow `next` to get one.

        removed: For admins: those who were removed, instead."""
        call = Call(
            "GET",
            f"/api/v1/clubs/{path_part(club_id)}/members/",
            query={"limit": limit, "cursor": cursor, "removed": removed},
            is_repeatable=True,
        )
        answer: api.MemberPage = self._transport.read(call, {200: api.MemberPage})
        return answer

    def set_club_role(self, club_id: str, player_id: str, *, role: api.ClubRole) -> api.Member:
        """Set a member's role.

        If the last admin steps down, the longest-standing member takes over."""
        call = Call(
            "PATCH",
            f"/api/v1/clubs/{path_part(club_id)}/members/{path_part(player_id)}/",
            body={"role": role},
        )
        answer: api.Member = self._transport.read(call, {200: api.Member})
        return answer

    def remove_club_member(self, club_id: str, player_id: str) -> None:
        """Remove a member.

        No invite lets them back in until an admin lifts the removal."""
        call = Call(
            "DELETE",
            f"/api/v1/clubs/{path_part(club_id)}/members/{path_part(player_id)}/",
            is_repeatable=True,
        )
        self._transport.send(call)

    def lift_club_removal(self, club_id: str, player_id: str) -> None:
        """Lift a removal.

        They can then join again, as anyone would."""
        call = Call(
            "DELETE",
            f"/api/v1/clubs/{path_part(club_id)}/removals/{path_part(player_id)}/",
            is_repeatable=True,
        )
        self._transport.send(call)

    def get_club_standings(
        self, club_id: str, *, since: str | None = None, until: str | None = None
    ) -> api.ClubStandings:
        """Read a club's standings.

        Over its finished matches, in tournaments too. For members, or for anyone if it is
        open.

        since: A time, or a whole day, by which matches finished.

        until: A time, or a whole day, by which matches finished."""
        call = Call(
            "GET",
            f"/api/v1/clubs/{path_part(club_id)}/standings/",
            query={"since": since, "until": until},
            is_repeatable=True,
        )
        answer: api.ClubStandings = self._transport.read(call, {200: api.ClubStandings})
        return answer

    def confirm_email(self, *, code: str) -> None:
        """Confirm an e-mail address.

        A code works once, for an hour.

        code: The mailed link, or its last part."""
        call = Call("POST", "/api/v1/email-confirmations/", body={"code": code})
        self._transport.send(call)

    def create_guest(
        self, *, invite: str | UnsetType | None = UNSET, device: str | UnsetType | None = UNSET
    ) -> api.NewPlayer:
        """Play at once, as a guest.

        A guest gets a made-up name and plays unrated. `PATCH me/` makes them a full player.

        invite: A club's, which makes them a member. A site may admit nobody without. The
        whole link that holds it will do. Default: `""`.

        device: A name for the new token, such as the kind of device."""
        call = Call("POST", "/api/v1/guests/", body={"invite": invite, "device": device})
        answer: api.NewPlayer = self._transport.read(call, {201: api.NewPlayer})
        return answer

    def get_leaderboard(
        self,
        pool: api.Pool,
        *,
        limit: int | None = None,
        cursor: str | None = None,
        bots: bool | None = None,
    ) -> api.StandingPage:
        """Read a leaderboard.

        A player is ranked once their rating is no longer provisional and, outside the `cpu`
        pool, they have met five different opponents. In the `cpu` pool, they must have no
        more than two rated matches unfinished.

        limit: Cut to 100 at most.

        cursor: Follow `next` to get one.

        bots: List bot accounts instead of people."""
        call = Call(
            "GET",
            f"/api/v1/leaderboards/{path_part(pool)}/",
            query={"limit": limit, "cursor": cursor, "bots": bots},
            is_repeatable=True,
        )
        answer: api.StandingPage = self._transport.read(call, {200: api.StandingPage})
        return answer

    def look_up_mailed_link(self, *, code: str) -> api.MailedLink:
        """Ask whose a mailed link is.

        So that a page can name the account before it acts. A POST keeps the code out of
        logs.

        code: The mailed link, or its last part."""
        call = Call("POST", "/api/v1/mailed-links/", body={"code": code})
        answer: api.MailedLink = self._transport.read(call, {200: api.MailedLink})
        return answer

    def list_matches(
        self,
        *,
        player: str | None = None,
        player_id: str | None = None,
        pool: api.Pool | None = None,
        rated: bool | None = None,
        preset: api.Preset | None = None,
        seats: int | None = None,
        opponent: str | None = None,
        opponent_id: str | None = None,
        since: str | None = None,
        until: str | None = None,
        tournament: str | None = None,
        club: str | None = None,
        status: list[api.MatchStatus] | None = None,
        open: bool | None = None,
        imported: bool | None = None,
        include: api.Inclusion | None = None,
        limit: int | None = None,
        cursor: str | None = None,
    ) -> api.MatchPage:
        """List matches.

        Public matches and your own, and with `club` or `open` those of your clubs. The
        order, `since` and `until` go by `created_at`, or by `finished_at` with
        `status=finished`.

        player: A username, or `me`.

        player_id: In place of `player`.

        rated: Whether the match is rated, in any pool.

        preset: With or without house rules on top.

        opponent: A username, or a CPU such as `cpu-expert`.

        opponent_id: In place of `opponent`.

        since: A time, or a whole day: in UTC, or at an offset such as `2026-06-10-05:00`.

        until: A time, or a whole day: in UTC, or at an offset such as `2026-06-10-05:00`.

        tournament: A tournament's id. It may be unlisted.

        club: A club's id. Its members see all of its matches.

        status: One or several, with commas or repeated.

        open: Whether the match waits with an open seat.

        imported: Whether the match is one of your imports.

        include: `position` fills `hand` and `you`.

        limit: Cut to 100 at most.

        cursor: Follow `next` to get one."""
        call = Call(
            "GET",
            "/api/v1/matches/",
            query={
                "player": player,
                "player_id": player_id,
                "pool": pool,
                "rated": rated,
                "preset": preset,
                "seats": seats,
                "opponent": opponent,
                "opponent_id": opponent_id,
                "since": since,
                "until": until,
                "tournament": tournament,
                "club": club,
                "status": status,
                "open": open,
                "imported": imported,
                "include": include,
                "limit": limit,
                "cursor": cursor,
            },
            is_repeatable=True,
        )
        answer: api.MatchPage = self._transport.read(call, {200: api.MatchPage})
        return answer

    def create_match(
        self,
        *,
        entropy: api.Entropy | UnsetType | None = UNSET,
        auto_draw: bool | UnsetType = UNSET,
        opponents: list[api.OpponentRequest] | UnsetType = UNSET,
        rules: api.RulesRequest | UnsetType = UNSET,
        rated: bool | UnsetType | None = UNSET,
        turn_seconds: int | UnsetType | None = UNSET,
        visibility: api.Visibility | UnsetType = UNSET,
        deals: list[list[api.Tile]] | UnsetType | None = UNSET,
        club: str | UnsetType | None = UNSET,
        from_: api.OriginRequest | UnsetType | None = UNSET,
        idempotency_key: str | None = None,
    ) -> api.Match:
        """Start a match.

        `{}` is a standard game against the `medium` CPU. A match with invited or open seats
        is `waiting`, and deals when the last is taken.

        entropy: Mixed into the shuffle.

        auto_draw: The server makes your draws and passes. Default: `false`.

        opponents: The seats after yours. One `medium` CPU by default.

        rated: By default, rated if it can be.

        turn_seconds: A person's time for each move, or null for no clock.

        visibility: `public` by default. `unlisted` is for whoever has the id, and `private`
        for the seated and invited.

        deals: Makes a private practice match. Later hands are shuffled.

        club: Makes it a match among this club's members, by default with one open seat. A
        closed club's is private, and its members see it.

        from_: Makes a private practice match against CPUs, which starts at this position."""
        call = Call(
            "POST",
            "/api/v1/matches/",
            body={
                "entropy": entropy,
                "auto_draw": auto_draw,
                "opponents": opponents,
                "rules": rules,
                "rated": rated,
                "turn_seconds": turn_seconds,
                "visibility": visibility,
                "deals": deals,
                "club": club,
                "from": from_,
            },
            key=idempotency_key or new_key(),
        )
        answer: api.Match = self._transport.read(call, {201: api.Match})
        return answer

    def get_match(
        self,
        match_id: str,
        *,
        wait: float | None = None,
        after: int | None = None,
        known: api.Match | None = None,
    ) -> api.Match:
        """Read a match, or wait for your turn.

        With `wait`, the answer comes when it is your turn or the match is over, and for a
        spectator at the next change. With `after` as well, it comes at the first later
        event. On a finished match, a wait with `after` or `If-None-Match` hears of a
        rematch.

        wait: Seconds to wait for news. Cut to 60 at most.

        after: The last `seq` that you have.

        known: An earlier answer. It is given back if nothing has changed."""
        call = Call(
            "GET",
            f"/api/v1/matches/{path_part(match_id)}/",
            query={"wait": wait, "after": after},
            known=known,
            is_repeatable=True,
        )
        answer: api.Match = self._transport.read(call, {200: api.Match})
        return answer

    def delete_import(self, match_id: str) -> None:
        """Delete one of your imports.

        A match that was played here is part of its players' history, and stays."""
        call = Call("DELETE", f"/api/v1/matches/{path_part(match_id)}/", is_repeatable=True)
        self._transport.send(call)

    def list_events(
        self, match_id: str, *, wait: float | None = None, after: int | None = None
    ) -> api.EventList:
        """Read events, or wait for the next.

        Every event after `after`, unpaged. With `wait`, the answer comes as soon as one
        exists.

        wait: Seconds to wait for news. Cut to 60 at most.

        after: The last `seq` that you have."""
        call = Call(
            "GET",
            f"/api/v1/matches/{path_part(match_id)}/events/",
            query={"wait": wait, "after": after},
            is_repeatable=True,
        )
        answer: api.EventList = self._transport.read(call, {200: api.EventList})
        return answer

    def get_hint(self, match_id: str) -> api.Hint:
        """Ask for a hint.

        On your turn, in an unrated match against CPUs alone. It uses only what you can see."""
        call = Call("GET", f"/api/v1/matches/{path_part(match_id)}/hint/", is_repeatable=True)
        answer: api.Hint = self._transport.read(call, {200: api.Hint})
        return answer

    def join_match(
        self,
        match_id: str,
        *,
        entropy: api.Entropy | UnsetType | None = UNSET,
        auto_draw: bool | UnsetType = UNSET,
        idempotency_key: str | None = None,
    ) -> api.Match:
        """Take a seat.

        Takes the seat you were invited to, or else the first open one. A guest cannot join
        a rated match, unless it was opened `with_guests`. A quick match's table is for
        people alone, or for bots alone.

        entropy: Mixed into the shuffle.

        auto_draw: The server makes your draws and passes. Default: `false`."""
        call = Call(
            "POST",
            f"/api/v1/matches/{path_part(match_id)}/join/",
            body={"entropy": entropy, "auto_draw": auto_draw},
            key=idempotency_key or new_key(),
        )
        answer: api.Match = self._transport.read(call, {200: api.Match})
        return answer

    def leave_match(self, match_id: str, *, idempotency_key: str | None = None) -> api.Match:
        """Give up a seat, or decline an invitation.

        Only before the deal. If you created the match or were invited to it, it is
        cancelled."""
        call = Call(
            "POST",
            f"/api/v1/matches/{path_part(match_id)}/leave/",
            key=idempotency_key or new_key(),
        )
        answer: api.Match = self._transport.read(call, {200: api.Match})
        return answer

    def make_move(
        self,
        match_id: str,
        move: api.HintedMove
        | api.LegalMove
        | api.PositionMove
        | api.RankedMove
        | Mapping[str, Any],
        *,
        wait: float | None = None,
        after: int | None = None,
        idempotency_key: str | None = None,
    ) -> api.Match:
        """Play, draw or pass.

        Post an entry of `you.legal_moves`, or of a hint, unchanged. Its `version` keeps a
        repeated request from landing on a later turn. With `wait`, the answer comes when it
        is your turn again or the match is over, and `after` adds the events since.

        wait: Seconds to wait for news. Cut to 60 at most.

        after: The last `seq` that you have."""
        call = Call(
            "POST",
            f"/api/v1/matches/{path_part(match_id)}/moves/",
            body=move,
            query={"wait": wait, "after": after},
            key=idempotency_key or new_key(),
        )
        answer: api.Match = self._transport.read(call, {200: api.Match})
        return answer

    def get_picture(self, match_id: str, *, seq: int | None = None) -> bytes:
        """Get a picture of a match.

        The line, the scores and how many tiles each seat holds, as a spectator sees them.

        seq: Show the table just before this step. At most the match's `version` plus 1."""
        call = Call(
            "GET",
            f"/api/v1/matches/{path_part(match_id)}/picture/",
            query={"seq": seq},
            is_repeatable=True,
        )
        return self._transport.send(call).content

    def get_position(self, match_id: str, seq: int) -> api.StudiedPosition:
        """Study a position of a finished match.

        It holds only what the mover could see, and the chances are worked out from that
        alone."""
        call = Call(
            "GET",
            f"/api/v1/matches/{path_part(match_id)}/positions/{path_part(seq)}/",
            is_repeatable=True,
        )
        answer: api.StudiedPosition = self._transport.read(call, {200: api.StudiedPosition})
        return answer

    def answer_position(
        self,
        match_id: str,
        seq: int,
        move: api.HintedMove
        | api.LegalMove
        | api.PositionMove
        | api.RankedMove
        | Mapping[str, Any],
    ) -> api.PuzzleVerdict:
        """Try a position of a finished match as a puzzle.

        Nothing is stored or counted, since the replay shows the answer."""
        call = Call(
            "POST",
            f"/api/v1/matches/{path_part(match_id)}/positions/{path_part(seq)}/answer/",
            body=move,
        )
        answer: api.PuzzleVerdict = self._transport.read(call, {200: api.PuzzleVerdict})
        return answer

    def get_record(
        self, match_id: str, *, include: list[api.RecordPart] | None = None
    ) -> api.Record:
        """Export a finished match.

        `bergen verify` checks a record offline, and any Bergen service can import it.

        include: `hands` adds each hand's result, and each move's time and points. `review`
        adds each seat's figures. One or both, with commas or repeated."""
        call = Call(
            "GET",
            f"/api/v1/matches/{path_part(match_id)}/record/",
            query={"include": include},
            is_repeatable=True,
        )
        answer: api.Record = self._transport.read(call, {200: api.Record})
        return answer

    def list_remarks(
        self,
        match_id: str,
        *,
        limit: int | None = None,
        cursor: str | None = None,
        wait: float | None = None,
        known: api.RemarkPage | None = None,
    ) -> api.RemarkPage:
        """Read the table talk.

        For seated players, less that of anyone you have blocked. It is kept for 30 days.
        With `wait` and `If-None-Match`, the answer comes when there is more.

        limit: Cut to 100 at most.

        cursor: Follow `next` to get one.

        wait: Seconds to wait for news. Cut to 60 at most.

        known: An earlier answer. It is given back if nothing has changed."""
        call = Call(
            "GET",
            f"/api/v1/matches/{path_part(match_id)}/remarks/",
            query={"limit": limit, "cursor": cursor, "wait": wait},
            known=known,
            is_repeatable=True,
        )
        answer: api.RemarkPage = self._transport.read(call, {200: api.RemarkPage})
        return answer

    def make_remark(
        self, match_id: str, *, phrase: api.Phrase, idempotency_key: str | None = None
    ) -> api.Remark:
        """Say something at the table.

        Ten a minute. It is no part of the log, and changes no `version`."""
        call = Call(
            "POST",
            f"/api/v1/matches/{path_part(match_id)}/remarks/",
            body={"phrase": phrase},
            key=idempotency_key or new_key(),
        )
        answer: api.Remark = self._transport.read(call, {201: api.Remark})
        return answer

    def rematch(
        self,
        match_id: str,
        *,
        entropy: api.Entropy | UnsetType | None = UNSET,
        auto_draw: bool | UnsetType = UNSET,
        idempotency_key: str | None = None,
    ) -> api.Match:
        """Offer or accept a rematch.

        The first to ask starts a match with the same settings, and the other people are
        invited. Those who ask later join it.

        entropy: Mixed into the shuffle.

        auto_draw: The server makes your draws and passes. Default: `false`."""
        call = Call(
            "POST",
            f"/api/v1/matches/{path_part(match_id)}/rematch/",
            body={"entropy": entropy, "auto_draw": auto_draw},
            key=idempotency_key or new_key(),
        )
        answer: api.Match = self._transport.read(call, {200: api.Match, 201: api.Match})
        return answer

    def get_replay(self, match_id: str) -> api.Replay:
        """Replay a finished match.

        Each deal and each move, with the position that followed."""
        call = Call("GET", f"/api/v1/matches/{path_part(match_id)}/replay/", is_repeatable=True)
        answer: api.Replay = self._transport.read(call, {200: api.Replay})
        return answer

    def resign(self, match_id: str, *, idempotency_key: str | None = None) -> api.Match:
        """Resign.

        On anyone's turn. If the others play on, a CPU plays your tiles."""
        call = Call(
            "POST",
            f"/api/v1/matches/{path_part(match_id)}/resign/",
            key=idempotency_key or new_key(),
        )
        answer: api.Match = self._transport.read(call, {200: api.Match})
        return answer

    def get_review(self, match_id: str) -> api.Review | api.PendingReview:
        """Review a finished match.

        Judges each move that had an alternative, on what its seat could see. A match that
        was played on `from` a position is judged from there. The figures are estimates, and
        may change between releases. You may be waiting for reviews of 10,000 events at a
        time, which is some 70 standard matches."""
        call = Call("GET", f"/api/v1/matches/{path_part(match_id)}/review/", is_repeatable=True)
        answer: api.Review | api.PendingReview = self._transport.read(
            call, {200: api.Review, 202: api.PendingReview}
        )
        return answer

    def stream_events(self, match_id: str, *, after: int | None = None) -> Iterator[api.Event]:
        """Follow a match as Server-Sent Events.

        Each message has an `Event` as its `data` and that event's `seq` as its `id`. A
        comment comes every 15 seconds, and the stream closes after the last event.
        `EventSource` cannot send a token, so a seated player's browser uses `fetch`.

        after: The last `seq` that you have."""
        call = Call(
            "GET",
            f"/api/v1/matches/{path_part(match_id)}/stream/",
            query={"after": after},
            is_repeatable=True,
        )
        return self._transport.events(call, api.Event)

    def quick_match(
        self,
        *,
        entropy: api.Entropy | UnsetType | None = UNSET,
        auto_draw: bool | UnsetType = UNSET,
        seats: int | UnsetType = UNSET,
        preset: api.Preset | UnsetType = UNSET,
        rated: bool | UnsetType | None = UNSET,
        turn_seconds: int | UnsetType | None = UNSET,
        with_guests: bool | UnsetType = UNSET,
        idempotency_key: str | None = None,
    ) -> api.Match:
        """Play whoever is waiting.

        Joins the oldest open public table with these settings, or opens one. Bots are
        paired only with bots, and guests only with those who play unrated or `with_guests`.

        entropy: Mixed into the shuffle.

        auto_draw: The server makes your draws and passes. Default: `false`.

        seats: Default: `2`.

        preset: Default: `"standard"`.

        rated: By default, rated if it can be.

        turn_seconds: A person's time for each move, or null for no clock. Default: `60`.

        with_guests: Play a guest, unrated, if no rated opponent waits. For two seats.
        Default: `false`."""
        call = Call(
            "POST",
            "/api/v1/matches/quick/",
            body={
                "entropy": entropy,
                "auto_draw": auto_draw,
                "seats": seats,
                "preset": preset,
                "rated": rated,
                "turn_seconds": turn_seconds,
                "with_guests": with_guests,
            },
            key=idempotency_key or new_key(),
        )
        answer: api.Match = self._transport.read(call, {200: api.Match, 201: api.Match})
        return answer

    def get_me(self) -> api.Player:
        """Read your account.

        Also the way to test a token."""
        call = Call("GET", "/api/v1/me/", is_repeatable=True)
        answer: api.Player = self._transport.read(call, {200: api.Player})
        return answer

    def update_me(
        self,
        *,
        current_password: str | UnsetType | None = UNSET,
        username: str | UnsetType = UNSET,
        password: str | UnsetType = UNSET,
        show_online: bool | UnsetType = UNSET,
        language: str | UnsetType | None = UNSET,
    ) -> api.Player:
        """Change your name, your password, your language, or whether you appear online.

        A guest sets a name and a password at once, and keeps their history. A full player
        must give `current_password` to change either. A new password revokes your other
        tokens.

        current_password: None for a guest.

        username: 3 to 30 letters of any script, digits, `_`, `-` or `.`. In CJK, 2 will do.

        show_online: With false, you never appear online.

        language: For your mail: a `code` from `languages` in `rules/`. With null, each
        request's."""
        call = Call(
            "PATCH",
            "/api/v1/me/",
            body={
                "current_password": current_password,
                "username": username,
                "password": password,
                "show_online": show_online,
                "language": language,
            },
        )
        answer: api.Player = self._transport.read(call, {200: api.Player})
        return answer

    def delete_me(self, *, current_password: str | UnsetType | None = UNSET) -> None:
        """Delete your account.

        Forfeits your running matches, and erases your name, password and tokens. Your
        opponents keep those matches, with your seat nameless.

        current_password: None for a guest."""
        call = Call(
            "DELETE", "/api/v1/me/", body={"current_password": current_password}, is_repeatable=True
        )
        self._transport.send(call)

    def list_blocks(self, *, limit: int | None = None, cursor: str | None = None) -> api.PlayerPage:
        """List the players you have blocked.

        Only you can read this list.

        limit: Cut to 100 at most.

        cursor: Follow `next` to get one."""
        call = Call(
            "GET",
            "/api/v1/me/blocks/",
            query={"limit": limit, "cursor": cursor},
            is_repeatable=True,
        )
        answer: api.PlayerPage = self._transport.read(call, {200: api.PlayerPage})
        return answer

    def block_player(self, username: str) -> None:
        """Block a player.

        Neither of you can invite or follow the other. They cannot join your table, and
        their remarks do not reach you. Only a tournament can still pair you."""
        call = Call("PUT", f"/api/v1/me/blocks/{path_part(username)}/", is_repeatable=True)
        self._transport.send(call)

    def unblock_player(self, username: str) -> None:
        """Unblock a player.

        They can play you again."""
        call = Call("DELETE", f"/api/v1/me/blocks/{path_part(username)}/", is_repeatable=True)
        self._transport.send(call)

    def list_connections(
        self, *, limit: int | None = None, cursor: str | None = None
    ) -> api.ConnectionPage:
        """List the apps that you have let into your account.

        Each is listed once, however often you have signed in to it.

        limit: Cut to 100 at most.

        cursor: Follow `next` to get one."""
        call = Call(
            "GET",
            "/api/v1/me/connections/",
            query={"limit": limit, "cursor": cursor},
            is_repeatable=True,
        )
        answer: api.ConnectionPage = self._transport.read(call, {200: api.ConnectionPage})
        return answer

    def disconnect_app(self, client_id: str) -> None:
        """Disconnect an app.

        Revokes every token that you gave it, with their streams and subscriptions, and any
        code that it has not yet exchanged."""
        call = Call("DELETE", f"/api/v1/me/connections/{path_part(client_id)}/", is_repeatable=True)
        self._transport.send(call)

    def get_email(self) -> api.Email:
        """Read your e-mail address.

        Nobody else can, and it is used only to reset your password."""
        call = Call("GET", "/api/v1/me/email/", is_repeatable=True)
        answer: api.Email = self._transport.read(call, {200: api.Email})
        return answer

    def set_email(
        self, *, email: str, current_password: str | UnsetType | None = UNSET
    ) -> api.Email:
        """Set your e-mail address.

        It is `pending` until the mailed link has been opened. A confirmed address stands
        until then, and is told of the change. Setting that one again drops the pending one.

        email: Alone, or as `Name <address>`. Its domain may be in any script.

        current_password: None for a guest."""
        call = Call(
            "PUT",
            "/api/v1/me/email/",
            body={"email": email, "current_password": current_password},
            is_repeatable=True,
        )
        answer: api.Email = self._transport.read(call, {202: api.Email})
        return answer

    def remove_email(self, *, current_password: str | UnsetType | None = UNSET) -> None:
        """Remove your e-mail address.

        A pending one goes too, and links that were mailed to either stop working.

        current_password: None for a guest."""
        call = Call(
            "DELETE",
            "/api/v1/me/email/",
            body={"current_password": current_password},
            is_repeatable=True,
        )
        self._transport.send(call)

    def export_me(self) -> dict[str, Any]:
        """Export your account.

        All that is stored about you, less secrets: `player`, `tokens`, `blocks` and so on.
        Your matches are too many for one answer, so `links` leads to them. Twenty calls an
        hour."""
        call = Call("GET", "/api/v1/me/export/", is_repeatable=True)
        answer: dict[str, Any] = self._transport.read(call, {200: dict[str, Any]})
        return answer

    def list_following(
        self, *, limit: int | None = None, cursor: str | None = None, online: bool | None = None
    ) -> api.PlayerPage:
        """List the players you follow.

        Only you can read this list.

        limit: Cut to 100 at most.

        cursor: Follow `next` to get one."""
        call = Call(
            "GET",
            "/api/v1/me/following/",
            query={"limit": limit, "cursor": cursor, "online": online},
            is_repeatable=True,
        )
        answer: api.PlayerPage = self._transport.read(call, {200: api.PlayerPage})
        return answer

    def follow_player(self, username: str) -> None:
        """Follow a player.

        They are not told. You may follow 1,000."""
        call = Call("PUT", f"/api/v1/me/following/{path_part(username)}/", is_repeatable=True)
        self._transport.send(call)

    def unfollow_player(self, username: str) -> None:
        """Stop following a player.

        They are not told."""
        call = Call("DELETE", f"/api/v1/me/following/{path_part(username)}/", is_repeatable=True)
        self._transport.send(call)

    def get_inbox(
        self,
        *,
        wait: float | None = None,
        include: api.Inclusion | None = None,
        known: api.Inbox | None = None,
    ) -> api.Inbox:
        """See which matches need you.

        With `wait` and `If-None-Match`, the answer comes when the inbox changes, so one
        request watches all of your matches.

        wait: Seconds to wait for news. Cut to 60 at most.

        include: `position` fills `hand` and `you`.

        known: An earlier answer. It is given back if nothing has changed."""
        call = Call(
            "GET",
            "/api/v1/me/inbox/",
            query={"wait": wait, "include": include},
            known=known,
            is_repeatable=True,
        )
        answer: api.Inbox = self._transport.read(call, {200: api.Inbox})
        return answer

    def list_news(
        self,
        *,
        limit: int | None = None,
        cursor: str | None = None,
        wait: float | None = None,
        after: int | None = None,
    ) -> api.NewsPage:
        """Read your news.

        Invitations, and the starts and ends of your matches and tournaments, for 90 days.
        Keep the last `id` and send it as `after`, and you get every item once. With `wait`
        too, the answer comes when there is one.

        limit: Cut to 100 at most.

        cursor: Follow `next` to get one.

        wait: Seconds to wait for news. Cut to 60 at most.

        after: The last `id` that you have, or 0 for all."""
        call = Call(
            "GET",
            "/api/v1/me/news/",
            query={"limit": limit, "cursor": cursor, "wait": wait, "after": after},
            is_repeatable=True,
        )
        answer: api.NewsPage = self._transport.read(call, {200: api.NewsPage})
        return answer

    def mark_news_read(self, *, up_to: int) -> None:
        """Mark your news as read.

        That item, and all before it.

        up_to: An item's `id`."""
        call = Call("POST", "/api/v1/me/news/read/", body={"up_to": up_to}, is_repeatable=True)
        self._transport.send(call)

    def get_next_commitment(self) -> api.NextCommitment:
        """Read the commitment of your next match.

        Read it, then create a match with `entropy` of your own. If that match shows this
        commitment, the server cannot have picked its deals."""
        call = Call("GET", "/api/v1/me/next-commitment/", is_repeatable=True)
        answer: api.NextCommitment = self._transport.read(call, {200: api.NextCommitment})
        return answer

    def list_subscriptions(
        self, *, limit: int | None = None, cursor: str | None = None
    ) -> api.SubscriptionPage:
        """List this token's subscriptions.

        Those of your other tokens are not shown, and neither are secrets.

        limit: Cut to 100 at most.

        cursor: Follow `next` to get one."""
        call = Call(
            "GET",
            "/api/v1/me/subscriptions/",
            query={"limit": limit, "cursor": cursor},
            is_repeatable=True,
        )
        answer: api.SubscriptionPage = self._transport.read(call, {200: api.SubscriptionPage})
        return answer

    def subscribe(
        self,
        *,
        kind: api.SubscriptionKind,
        url: str | UnsetType = UNSET,
        endpoint: str | UnsetType = UNSET,
        keys: api.PushKeysRequest | UnsetType = UNSET,
        expirationTime: float | UnsetType | None = UNSET,
        types: list[api.NotificationType] | UnsetType | None = UNSET,
        delay_seconds: int | UnsetType | None = UNSET,
    ) -> api.NewSubscription:
        """Be notified by webhook or Web Push.

        Tells an app that holds no connection of invitations, turns and results, until this
        token is revoked. For Web Push, send a browser's `PushSubscription.toJSON()` with
        `kind` added.

        url: For a webhook: https, and public.

        endpoint: For Web Push.

        keys: For Web Push.

        expirationTime: Browsers send it. It is not used.

        types: By default, the five about matches.

        delay_seconds: How long `your_turn` waits. By default 0 for a webhook, and 30 for
        Web Push."""
        call = Call(
            "POST",
            "/api/v1/me/subscriptions/",
            body={
                "kind": kind,
                "url": url,
                "endpoint": endpoint,
                "keys": keys,
                "expirationTime": expirationTime,
                "types": types,
                "delay_seconds": delay_seconds,
            },
        )
        answer: api.NewSubscription = self._transport.read(call, {201: api.NewSubscription})
        return answer

    def unsubscribe(self, subscription_id: str) -> None:
        """End one of this token's subscriptions.

        What was still waiting to be sent to it is dropped."""
        call = Call(
            "DELETE", f"/api/v1/me/subscriptions/{path_part(subscription_id)}/", is_repeatable=True
        )
        self._transport.send(call)

    def ask_for_password_reset(self, *, email: str) -> None:
        """Ask for a link to reset a password.

        Each open account that has confirmed this address is mailed one.

        email: Alone, or as `Name <address>`. Its domain may be in any script."""
        call = Call("POST", "/api/v1/password-resets/", body={"email": email})
        self._transport.send(call)

    def reset_password(
        self, *, code: str, password: str, device: str | UnsetType | None = UNSET
    ) -> api.NewPlayer:
        """Choose a new password with a mailed code.

        Every other token is revoked. A code works once, for an hour.

        code: The mailed link, or its last part.

        device: A name for the new token, such as the kind of device."""
        call = Call(
            "POST",
            "/api/v1/password-resets/confirm/",
            body={"code": code, "password": password, "device": device},
        )
        answer: api.NewPlayer = self._transport.read(call, {200: api.NewPlayer})
        return answer

    def list_players(
        self,
        *,
        limit: int | None = None,
        cursor: str | None = None,
        q: str | None = None,
        ids: list[str] | None = None,
        bot: bool | None = None,
        online: bool | None = None,
    ) -> api.PlayerPage:
        """Find players.

        `q` is compared as names are, so letter case does not matter. Guests and banned
        players are found only by `ids`.

        limit: Cut to 100 at most.

        cursor: Follow `next` to get one.

        q: The start of a name.

        ids: With commas, or repeated."""
        call = Call(
            "GET",
            "/api/v1/players/",
            query={
                "limit": limit,
                "cursor": cursor,
                "q": q,
                "ids": ids,
                "bot": bot,
                "online": online,
            },
            is_repeatable=True,
        )
        answer: api.PlayerPage = self._transport.read(call, {200: api.PlayerPage})
        return answer

    def sign_up(
        self,
        *,
        invite: str | UnsetType | None = UNSET,
        device: str | UnsetType | None = UNSET,
        username: str,
        password: str,
        bot: bool | UnsetType = UNSET,
    ) -> api.NewPlayer:
        """Sign up.

        Names are unique whatever their letter case, and one that was given up rests for 90
        days. Names that pass for staff or the computer are refused, as are common and
        all-digit passwords.

        invite: A club's, which makes them a member. A site may admit nobody without. The
        whole link that holds it will do. Default: `""`.

        device: A name for the new token, such as the kind of device.

        username: 3 to 30 letters of any script, digits, `_`, `-` or `.`. In CJK, 2 will do.

        bot: Bots are paired and ranked apart from people. Default: `false`."""
        call = Call(
            "POST",
            "/api/v1/players/",
            body={
                "invite": invite,
                "device": device,
                "username": username,
                "password": password,
                "bot": bot,
            },
        )
        answer: api.NewPlayer = self._transport.read(call, {201: api.NewPlayer})
        return answer

    def get_player(self, username: str) -> api.Player:
        """Read a player.

        With their rating in each pool. The name may be in any letter case."""
        call = Call("GET", f"/api/v1/players/{path_part(username)}/", is_repeatable=True)
        answer: api.Player = self._transport.read(call, {200: api.Player})
        return answer

    def get_insights(
        self,
        username: str,
        *,
        player: str | None = None,
        player_id: str | None = None,
        pool: api.Pool | None = None,
        rated: bool | None = None,
        preset: api.Preset | None = None,
        seats: int | None = None,
        opponent: str | None = None,
        opponent_id: str | None = None,
        since: str | None = None,
        until: str | None = None,
        tournament: str | None = None,
        club: str | None = None,
        status: list[api.MatchStatus] | None = None,
        open: bool | None = None,
        imported: bool | None = None,
    ) -> api.Insights:
        """Read how a player's hands went, by what they were dealt, who led and how they ended.

        It covers the hands that their stats count, so none that a forfeit cut short.

        player: A username, or `me`.

        player_id: In place of `player`.

        rated: Whether the match is rated, in any pool.

        preset: With or without house rules on top.

        opponent: A username, or a CPU such as `cpu-expert`.

        opponent_id: In place of `opponent`.

        since: A time, or a whole day: in UTC, or at an offset such as `2026-06-10-05:00`.

        until: A time, or a whole day: in UTC, or at an offset such as `2026-06-10-05:00`.

        tournament: A tournament's id. It may be unlisted.

        club: A club's id. Its members see all of its matches.

        status: One or several, with commas or repeated.

        open: Whether the match waits with an open seat.

        imported: Whether the match is one of your imports."""
        call = Call(
            "GET",
            f"/api/v1/players/{path_part(username)}/insights/",
            query={
                "player": player,
                "player_id": player_id,
                "pool": pool,
                "rated": rated,
                "preset": preset,
                "seats": seats,
                "opponent": opponent,
                "opponent_id": opponent_id,
                "since": since,
                "until": until,
                "tournament": tournament,
                "club": club,
                "status": status,
                "open": open,
                "imported": imported,
            },
            is_repeatable=True,
        )
        answer: api.Insights = self._transport.read(call, {200: api.Insights})
        return answer

    def list_opponents(
        self, username: str, *, limit: int | None = None, cursor: str | None = None
    ) -> api.RivalryPage:
        """List a player's opponents.

        Counts finished public matches, and those in which you sat. Practice and imported
        matches never count, and deleted accounts are left out. Several CPUs of one level in
        a match count once, as the best placed of them.

        limit: Cut to 100 at most.

        cursor: Follow `next` to get one."""
        call = Call(
            "GET",
            f"/api/v1/players/{path_part(username)}/opponents/",
            query={"limit": limit, "cursor": cursor},
            is_repeatable=True,
        )
        answer: api.RivalryPage = self._transport.read(call, {200: api.RivalryPage})
        return answer

    def list_rating_changes(
        self,
        username: str,
        *,
        limit: int | None = None,
        cursor: str | None = None,
        pool: api.Pool | None = None,
    ) -> api.RatingChangePage:
        """Read a player's rating history.

        An entry for each rated match, with the rating after it.

        limit: Cut to 100 at most.

        cursor: Follow `next` to get one.

        pool: Every pool by default."""
        call = Call(
            "GET",
            f"/api/v1/players/{path_part(username)}/ratings/",
            query={"limit": limit, "cursor": cursor, "pool": pool},
            is_repeatable=True,
        )
        answer: api.RatingChangePage = self._transport.read(call, {200: api.RatingChangePage})
        return answer

    def export_records(
        self,
        username: str,
        *,
        player: str | None = None,
        player_id: str | None = None,
        pool: api.Pool | None = None,
        rated: bool | None = None,
        preset: api.Preset | None = None,
        seats: int | None = None,
        opponent: str | None = None,
        opponent_id: str | None = None,
        since: str | None = None,
        until: str | None = None,
        tournament: str | None = None,
        club: str | None = None,
        status: list[api.MatchStatus] | None = None,
        open: bool | None = None,
        imported: bool | None = None,
        include: list[api.RecordPart] | None = None,
    ) -> Iterator[api.Record]:
        """Export a player's finished matches.

        Those that you may list, streamed as NDJSON. `since` and `until` go by
        `finished_at`. With `imported=true`, and your own name, it gives your imports
        instead.

        player: A username, or `me`.

        player_id: In place of `player`.

        rated: Whether the match is rated, in any pool.

        preset: With or without house rules on top.

        opponent: A username, or a CPU such as `cpu-expert`.

        opponent_id: In place of `opponent`.

        since: A time, or a whole day: in UTC, or at an offset such as `2026-06-10-05:00`.

        until: A time, or a whole day: in UTC, or at an offset such as `2026-06-10-05:00`.

        tournament: A tournament's id. It may be unlisted.

        club: A club's id. Its members see all of its matches.

        status: One or several, with commas or repeated.

        open: Whether the match waits with an open seat.

        imported: Whether the match is one of your imports.

        include: `hands` adds each hand's result, and each move's time and points. `review`
        adds each seat's figures. One or both, with commas or repeated."""
        call = Call(
            "GET",
            f"/api/v1/players/{path_part(username)}/records/",
            query={
                "player": player,
                "player_id": player_id,
                "pool": pool,
                "rated": rated,
                "preset": preset,
                "seats": seats,
                "opponent": opponent,
                "opponent_id": opponent_id,
                "since": since,
                "until": until,
                "tournament": tournament,
                "club": club,
                "status": status,
                "open": open,
                "imported": imported,
                "include": include,
            },
            is_repeatable=True,
        )
        return self._transport.lines(call, api.Record)

    def get_stats(
        self,
        username: str,
        *,
        player: str | None = None,
        player_id: str | None = None,
        pool: api.Pool | None = None,
        rated: bool | None = None,
        preset: api.Preset | None = None,
        seats: int | None = None,
        opponent: str | None = None,
        opponent_id: str | None = None,
        since: str | None = None,
        until: str | None = None,
        tournament: str | None = None,
        club: str | None = None,
        status: list[api.MatchStatus] | None = None,
        open: bool | None = None,
        imported: bool | None = None,
    ) -> api.Stats:
        """Read a player's stats.

        Counts finished public matches, and your other matches too if the player is you.
        Practice and imported matches never count.

        player: A username, or `me`.

        player_id: In place of `player`.

        rated: Whether the match is rated, in any pool.

        preset: With or without house rules on top.

        opponent: A username, or a CPU such as `cpu-expert`.

        opponent_id: In place of `opponent`.

        since: A time, or a whole day: in UTC, or at an offset such as `2026-06-10-05:00`.

        until: A time, or a whole day: in UTC, or at an offset such as `2026-06-10-05:00`.

        tournament: A tournament's id. It may be unlisted.

        club: A club's id. Its members see all of its matches.

        status: One or several, with commas or repeated.

        open: Whether the match waits with an open seat.

        imported: Whether the match is one of your imports."""
        call = Call(
            "GET",
            f"/api/v1/players/{path_part(username)}/stats/",
            query={
                "player": player,
                "player_id": player_id,
                "pool": pool,
                "rated": rated,
                "preset": preset,
                "seats": seats,
                "opponent": opponent,
                "opponent_id": opponent_id,
                "since": since,
                "until": until,
                "tournament": tournament,
                "club": club,
                "status": status,
                "open": open,
                "imported": imported,
            },
            is_repeatable=True,
        )
        answer: api.Stats = self._transport.read(call, {200: api.Stats})
        return answer

    def answer_puzzle(
        self,
        puzzle_id: str,
        move: api.HintedMove
        | api.LegalMove
        | api.PositionMove
        | api.RankedMove
        | Mapping[str, Any],
    ) -> api.PuzzleVerdict:
        """Answer a puzzle.

        Only the first answer counts. Later ones are judged and change nothing, so it is
        safe to retry, or to try the other moves."""
        call = Call("POST", f"/api/v1/puzzles/{path_part(puzzle_id)}/answer/", body=move)
        answer: api.PuzzleVerdict = self._transport.read(call, {200: api.PuzzleVerdict})
        return answer

    def skip_puzzle(self, puzzle_id: str) -> None:
        """Skip a puzzle.

        It ends your streak. For one that you have answered or skipped, it changes nothing."""
        call = Call("POST", f"/api/v1/puzzles/{path_part(puzzle_id)}/skip/")
        self._transport.send(call)

    def get_next_puzzle(self) -> api.Puzzle:
        """Get a puzzle.

        It is a mistake of yours, from your latest match first, or else a position from the
        computer's own play. One that you fail comes back after five others or more."""
        call = Call("GET", "/api/v1/puzzles/next/", is_repeatable=True)
        answer: api.Puzzle = self._transport.read(call, {200: api.Puzzle})
        return answer

    def get_puzzle_tally(self) -> api.PuzzleTally:
        """Count the puzzles that you have solved."""
        call = Call("GET", "/api/v1/puzzles/tally/", is_repeatable=True)
        answer: api.PuzzleTally = self._transport.read(call, {200: api.PuzzleTally})
        return answer

    def list_records(
        self,
        *,
        player: str | None = None,
        player_id: str | None = None,
        pool: api.Pool | None = None,
        rated: bool | None = None,
        preset: api.Preset | None = None,
        seats: int | None = None,
        opponent: str | None = None,
        opponent_id: str | None = None,
        since: str | None = None,
        until: str | None = None,
        tournament: str | None = None,
        club: str | None = None,
        status: list[api.MatchStatus] | None = None,
        open: bool | None = None,
        imported: bool | None = None,
        include: list[api.RecordPart] | None = None,
        limit: int | None = None,
        after: str | None = None,
    ) -> api.RecordFeed:
        """Follow every public result.

        Keep the last `cursor` and come back with it, and you get each public finished match
        exactly once. With long matches or with filters a page may have fewer than `limit`,
        or none, so follow `next`. An address may ask for 600 pages a minute.

        player: A username, or `me`.

        player_id: In place of `player`.

        rated: Whether the match is rated, in any pool.

        preset: With or without house rules on top.

        opponent: A username, or a CPU such as `cpu-expert`.

        opponent_id: In place of `opponent`.

        since: A time, or a whole day: in UTC, or at an offset such as `2026-06-10-05:00`.

        until: A time, or a whole day: in UTC, or at an offset such as `2026-06-10-05:00`.

        tournament: A tournament's id. It may be unlisted.

        club: A club's id. Its members see all of its matches.

        status: One or several, with commas or repeated.

        open: Whether the match waits with an open seat.

        imported: Whether the match is one of your imports.

        include: `hands` adds each hand's result, and each move's time and points. `review`
        adds each seat's figures. One or both, with commas or repeated.

        limit: Cut to 100 at most.

        after: The `cursor` of the last answer. By default, the feed's start."""
        call = Call(
            "GET",
            "/api/v1/records/",
            query={
                "player": player,
                "player_id": player_id,
                "pool": pool,
                "rated": rated,
                "preset": preset,
                "seats": seats,
                "opponent": opponent,
                "opponent_id": opponent_id,
                "since": since,
                "until": until,
                "tournament": tournament,
                "club": club,
                "status": status,
                "open": open,
                "imported": imported,
                "include": include,
                "limit": limit,
                "after": after,
            },
            is_repeatable=True,
        )
        answer: api.RecordFeed = self._transport.read(call, {200: api.RecordFeed})
        return answer

    def import_record(
        self, record: api.Record | Mapping[str, Any], *, idempotency_key: str | None = None
    ) -> api.Match:
        """Import a record.

        Makes a private, finished match that you can replay and review. It counts in no
        stats, and its names belong to no account. A record with the same rules, seats,
        deals and moves as one of your imports gives that one."""
        call = Call("POST", "/api/v1/records/", body=record, key=idempotency_key or new_key())
        answer: api.Match = self._transport.read(call, {200: api.Match, 201: api.Match})
        return answer

    def report_player(
        self,
        *,
        username: str | UnsetType | None = UNSET,
        club_id: str | UnsetType | None = UNSET,
        reason: api.ReportReason,
        match_id: str | UnsetType | None = UNSET,
        text: str | UnsetType | None = UNSET,
        idempotency_key: str | None = None,
    ) -> api.NewReport:
        """Report a player, or a club.

        Only operators see it. You may send ten an hour, and have fifty waiting.

        club_id: In place of `username`.

        match_id: A match in which they sat."""
        call = Call(
            "POST",
            "/api/v1/reports/",
            body={
                "username": username,
                "club_id": club_id,
                "reason": reason,
                "match_id": match_id,
                "text": text,
            },
            key=idempotency_key or new_key(),
        )
        answer: api.NewReport = self._transport.read(call, {201: api.NewReport})
        return answer

    def get_rules(self) -> api.RulesMenu:
        """Read the presets, options, levels, limits and features, and who runs the site.

        All that a client needs to offer a new match."""
        call = Call("GET", "/api/v1/rules/", is_repeatable=True)
        answer: api.RulesMenu = self._transport.read(call, {200: api.RulesMenu})
        return answer

    def get_schema(self) -> api.OpenApiDocument:
        """Read this schema.

        Give it to an OpenAPI generator to make a client."""
        call = Call("GET", "/api/v1/schema/", is_repeatable=True)
        answer: api.OpenApiDocument = self._transport.read(call, {200: api.OpenApiDocument})
        return answer

    def get_site_stats(self) -> api.SiteStats:
        """Read the site's stats.

        Matches that are not public leave no trace in them."""
        call = Call("GET", "/api/v1/stats/", is_repeatable=True)
        answer: api.SiteStats = self._transport.read(call, {200: api.SiteStats})
        return answer

    def list_tokens(self, *, limit: int | None = None, cursor: str | None = None) -> api.TokenPage:
        """List your tokens.

        Their secrets are not stored, so none is shown.

        limit: Cut to 100 at most.

        cursor: Follow `next` to get one."""
        call = Call(
            "GET", "/api/v1/tokens/", query={"limit": limit, "cursor": cursor}, is_repeatable=True
        )
        answer: api.TokenPage = self._transport.read(call, {200: api.TokenPage})
        return answer

    def log_in(
        self,
        *,
        username: str,
        password: str,
        name: str | UnsetType | None = UNSET,
        scopes: list[api.Scope] | UnsetType | None = UNSET,
    ) -> api.NewToken:
        """Log in.

        Makes a token. Give each device its own, so that each can be revoked alone. A banned
        player gets one only with the scope `account` alone, and it can just export and
        delete.

        name: The device.

        scopes: All of them by default."""
        call = Call(
            "POST",
            "/api/v1/tokens/",
            body={"username": username, "password": password, "name": name, "scopes": scopes},
        )
        answer: api.NewToken = self._transport.read(call, {201: api.NewToken})
        return answer

    def revoke_token(self, token_id: str) -> None:
        """Revoke one of your tokens.

        Its long polls and streams end too. An app may hold several tokens, and `DELETE
        me/connections/{client_id}/` ends them all."""
        call = Call("DELETE", f"/api/v1/tokens/{path_part(token_id)}/", is_repeatable=True)
        self._transport.send(call)

    def log_out(self) -> None:
        """Log out.

        Revokes the token that this request carries."""
        call = Call("DELETE", "/api/v1/tokens/current/", is_repeatable=True)
        self._transport.send(call)

    def list_tournaments(
        self,
        *,
        limit: int | None = None,
        cursor: str | None = None,
        status: list[api.MatchStatus] | None = None,
        player: str | None = None,
        organiser: str | None = None,
        club: str | None = None,
    ) -> api.TournamentPage:
        """List tournaments.

        Public ones, your clubs', and those that you have organised or entered.

        limit: Cut to 100 at most.

        cursor: Follow `next` to get one.

        status: One or several, with commas or repeated.

        player: Who has entered: a username, or `me`.

        organiser: A username, or `me`.

        club: A club's id."""
        call = Call(
            "GET",
            "/api/v1/tournaments/",
            query={
                "limit": limit,
                "cursor": cursor,
                "status": status,
                "player": player,
                "organiser": organiser,
                "club": club,
            },
            is_repeatable=True,
        )
        answer: api.TournamentPage = self._transport.read(call, {200: api.TournamentPage})
        return answer

    def create_tournament(
        self,
        *,
        name: str,
        description: str | UnsetType | None = UNSET,
        club: str | UnsetType | None = UNSET,
        format: api.TournamentFormat | UnsetType = UNSET,
        rounds: int | UnsetType | None = UNSET,
        scoring: api.Scoring | UnsetType = UNSET,
        rules: api.RulesRequest | UnsetType = UNSET,
        turn_seconds: int | UnsetType = UNSET,
        break_seconds: int | UnsetType = UNSET,
        starts_at: str | UnsetType | None = UNSET,
        repeat: api.Repeat | UnsetType | None = UNSET,
        time_zone: str | UnsetType | None = UNSET,
        visibility: api.TournamentVisibility | UnsetType = UNSET,
        rated: bool | UnsetType = UNSET,
        cpus: list[api.Level] | UnsetType = UNSET,
        bots: bool | UnsetType = UNSET,
        idempotency_key: str | None = None,
    ) -> api.Tournament:
        """Organise a tournament.

        A guest cannot. To play in it yourself, join it as anyone would.

        name: One line of plain text.

        description: Plain text, which may have several lines.

        club: One in which you are an admin. Only its members may then enter.

        format: Default: `"swiss"`.

        rounds: For a Swiss. By default, enough for those who have entered at the start.

        scoring: Default: `"wins"`.

        turn_seconds: A person's time for each move. There is always a clock. Default: `60`.

        break_seconds: From a round's last score to the next round's deal. Default: `30`.

        starts_at: When it starts by itself, within a year. By default you start it. With no
        offset it is in UTC.

        repeat: Needs `starts_at` and `time_zone`.

        time_zone: Such as `Europe/Oslo`. A weekly tournament keeps its hour there.

        visibility: Its matches' too. Default: `"public"`.

        rated: Rate its matches, and admit no guests. It must be public, on a preset's
        rules. Default: `false`.

        cpus: The computer's levels that enter, each once.

        bots: Whether bot accounts may enter. Default: `false`."""
        call = Call(
            "POST",
            "/api/v1/tournaments/",
            body={
                "name": name,
                "description": description,
                "club": club,
                "format": format,
                "rounds": rounds,
                "scoring": scoring,
                "rules": rules,
                "turn_seconds": turn_seconds,
                "break_seconds": break_seconds,
                "starts_at": starts_at,
                "repeat": repeat,
                "time_zone": time_zone,
                "visibility": visibility,
                "rated": rated,
                "cpus": cpus,
                "bots": bots,
            },
            key=idempotency_key or new_key(),
        )
        answer: api.Tournament = self._transport.read(call, {201: api.Tournament})
        return answer

    def get_tournament(
        self, tournament_id: str, *, wait: float | None = None, known: api.Tournament | None = None
    ) -> api.Tournament:
        """Follow a tournament.

        With `wait` and `If-None-Match`, the answer comes when someone enters or leaves, a
        match is counted, or a round is dealt.

        wait: Seconds to wait for news. Cut to 60 at most.

        known: An earlier answer. It is given back if nothing has changed."""
        call = Call(
            "GET",
            f"/api/v1/tournaments/{path_part(tournament_id)}/",
            query={"wait": wait},
            known=known,
            is_repeatable=True,
        )
        answer: api.Tournament = self._transport.read(call, {200: api.Tournament})
        return answer

    def update_tournament(
        self,
        tournament_id: str,
        *,
        name: str | UnsetType = UNSET,
        description: str | UnsetType | None = UNSET,
        club: str | UnsetType | None = UNSET,
        format: api.TournamentFormat | UnsetType = UNSET,
        rounds: int | UnsetType | None = UNSET,
        scoring: api.Scoring | UnsetType = UNSET,
        rules: api.RulesRequest | UnsetType = UNSET,
        turn_seconds: int | UnsetType = UNSET,
        break_seconds: int | UnsetType = UNSET,
        starts_at: str | UnsetType | None = UNSET,
        repeat: api.Repeat | UnsetType | None = UNSET,
        time_zone: str | UnsetType | None = UNSET,
        visibility: api.TournamentVisibility | UnsetType = UNSET,
        rated: bool | UnsetType = UNSET,
        cpus: list[api.Level] | UnsetType = UNSET,
        bots: bool | UnsetType = UNSET,
    ) -> api.Tournament:
        """Change your tournament.

        Any term but its club before the start, and after that its name, description and
        `repeat`. Its entrants are told.

        name: One line of plain text.

        description: Plain text, which may have several lines.

        club: One in which you are an admin. Only its members may then enter.

        rounds: For a Swiss. By default, enough for those who have entered at the start.

        turn_seconds: A person's time for each move. There is always a clock.

        break_seconds: From a round's last score to the next round's deal.

        starts_at: When it starts by itself, within a year. By default you start it. With no
        offset it is in UTC.

        repeat: Needs `starts_at` and `time_zone`.

        time_zone: Such as `Europe/Oslo`. A weekly tournament keeps its hour there.

        visibility: Its matches' too.

        rated: Rate its matches, and admit no guests. It must be public, on a preset's
        rules.

        cpus: The computer's levels that enter, each once.

        bots: Whether bot accounts may enter."""
        call = Call(
            "PATCH",
            f"/api/v1/tournaments/{path_part(tournament_id)}/",
            body={
                "name": name,
                "description": description,
                "club": club,
                "format": format,
                "rounds": rounds,
                "scoring": scoring,
                "rules": rules,
                "turn_seconds": turn_seconds,
                "break_seconds": break_seconds,
                "starts_at": starts_at,
                "repeat": repeat,
                "time_zone": time_zone,
                "visibility": visibility,
                "rated": rated,
                "cpus": cpus,
                "bots": bots,
            },
            is_repeatable=True,
        )
        answer: api.Tournament = self._transport.read(call, {200: api.Tournament})
        return answer

    def cancel_tournament(self, tournament_id: str) -> api.Tournament:
        """Cancel your tournament.

        No further round is paired. Matches that have been dealt play on, and are counted."""
        call = Call(
            "POST", f"/api/v1/tournaments/{path_part(tournament_id)}/cancel/", is_repeatable=True
        )
        answer: api.Tournament = self._transport.read(call, {200: api.Tournament})
        return answer

    def remove_tournament_entrant(self, tournament_id: str, entrant_id: str) -> None:
        """Withdraw an entrant from your tournament.

        It is as if they had left. To keep them from entering again, block them."""
        call = Call(
            "DELETE",
            f"/api/v1/tournaments/{path_part(tournament_id)}/entrants/{path_part(entrant_id)}/",
            is_repeatable=True,
        )
        self._transport.send(call)

    def join_tournament(
        self, tournament_id: str, *, auto_draw: bool | UnsetType = UNSET
    ) -> api.Tournament:
        """Enter a tournament.

        Your matches then appear in your inbox, already dealt. A Swiss can be entered, or
        entered again, until its last round is paired.

        auto_draw: The server makes your draws and passes. Default: `false`."""
        call = Call(
            "POST",
            f"/api/v1/tournaments/{path_part(tournament_id)}/join/",
            body={"auto_draw": auto_draw},
            is_repeatable=True,
        )
        answer: api.Tournament = self._transport.read(call, {200: api.Tournament})
        return answer

    def leave_tournament(self, tournament_id: str) -> api.Tournament:
        """Withdraw from a tournament.

        Your scores stand. A match that has been dealt is still yours to play or to resign."""
        call = Call(
            "POST", f"/api/v1/tournaments/{path_part(tournament_id)}/leave/", is_repeatable=True
        )
        answer: api.Tournament = self._transport.read(call, {200: api.Tournament})
        return answer

    def list_tournament_rounds(
        self, tournament_id: str, *, number: int | None = None
    ) -> api.Rounds:
        """List a tournament's rounds.

        Who met whom, in which match, and what each scored.

        number: Only this round."""
        call = Call(
            "GET",
            f"/api/v1/tournaments/{path_part(tournament_id)}/rounds/",
            query={"number": number},
            is_repeatable=True,
        )
        answer: api.Rounds = self._transport.read(call, {200: api.Rounds})
        return answer

    def start_tournament(self, tournament_id: str) -> api.Tournament:
        """Start your tournament now.

        With fewer than two entrants it is cancelled instead."""
        call = Call(
            "POST", f"/api/v1/tournaments/{path_part(tournament_id)}/start/", is_repeatable=True
        )
        answer: api.Tournament = self._transport.read(call, {200: api.Tournament})
        return answer

    def get_health(self) -> api.Health:
        """Is the process up?.

        Without a token, this touches neither the database nor the broker."""
        call = Call("GET", "/healthz/")
        answer: api.Health = self._transport.read(call, {200: api.Health})
        return answer

    def get_readiness(self) -> api.Readiness:
        """Can it take moves?.

        Moves need only a database that takes writes. Without the broker or workers the
        status is `degraded`."""
        call = Call("GET", "/readyz/")
        answer: api.Readiness = self._transport.read(call, {200: api.Readiness})
        return answer
