"""The API's types. Made from openapi.json by `scripts/schema`: do not edit."""

from __future__ import annotations

from datetime import date, datetime
from typing import Any, Literal, Required, TypedDict

from msgspec import field

from bergen_client.answers import ABSENT, Answer, AnswerClass, OneOf


class Event(OneOf):
    """One of SeatTakenEvent, SeatLeftEvent, HandStartedEvent, PlayedEvent, DrewEvent,
    PassedEvent, HandEndedEvent, ForfeitedEvent, MatchEndedEvent, RatingsUpdatedEvent and
    UnknownEvent."""

    type: str
    seq: int
    at: datetime
    hand_number: int | None

    @staticmethod
    def class_for(tag: str) -> AnswerClass:
        known: dict[str, AnswerClass] = {
            "seat_taken": SeatTakenEvent,
            "seat_left": SeatLeftEvent,
            "hand_started": HandStartedEvent,
            "played": PlayedEvent,
            "drew": DrewEvent,
            "passed": PassedEvent,
            "hand_ended": HandEndedEvent,
            "forfeited": ForfeitedEvent,
            "match_ended": MatchEndedEvent,
            "ratings_updated": RatingsUpdatedEvent,
        }
        return known.get(tag, UnknownEvent)


class UnknownEvent(Answer, Event, kw_only=True):
    """Of a `type` that is newer than this package."""

    type: str
    seq: int = ABSENT
    at: datetime = ABSENT
    hand_number: int | None = ABSENT


class PositionHandHistoryItem(OneOf):
    """One of PositionPlay, PositionDraw, PositionPass and UnknownPositionHandHistoryItem."""

    type: str
    hand_number: int
    seat: int

    @staticmethod
    def class_for(tag: str) -> AnswerClass:
        known: dict[str, AnswerClass] = {
            "played": PositionPlay,
            "drew": PositionDraw,
            "passed": PositionPass,
        }
        return known.get(tag, UnknownPositionHandHistoryItem)


class UnknownPositionHandHistoryItem(Answer, PositionHandHistoryItem, kw_only=True):
    """Of a `type` that is newer than this package."""

    type: str
    hand_number: int = ABSENT
    seat: int = ABSENT


class ServerMessage(OneOf):
    """One of ReadyMessage, DoneMessage, RefusedMessage, MatchMessage, TournamentMessage,
    NewsMessage, NewsReadMessage, RemarkMessage, PingMessage and UnknownServerMessage."""

    type: str

    @staticmethod
    def class_for(tag: str) -> AnswerClass:
        known: dict[str, AnswerClass] = {
            "ready": ReadyMessage,
            "done": DoneMessage,
            "refused": RefusedMessage,
            "match": MatchMessage,
            "tournament": TournamentMessage,
            "news": NewsMessage,
            "news_read": NewsReadMessage,
            "remark": RemarkMessage,
            "ping": PingMessage,
        }
        return known.get(tag, UnknownServerMessage)


class UnknownServerMessage(Answer, ServerMessage, kw_only=True):
    """Of a `type` that is newer than this package."""

    type: str


class TurnEvent(OneOf):
    """One of PlayedEvent, DrewEvent, PassedEvent and UnknownTurnEvent."""

    type: str
    seq: int
    at: datetime
    hand_number: int | None
    seat: int

    @staticmethod
    def class_for(tag: str) -> AnswerClass:
        known: dict[str, AnswerClass] = {
            "played": PlayedEvent,
            "drew": DrewEvent,
            "passed": PassedEvent,
        }
        return known.get(tag, UnknownTurnEvent)


class UnknownTurnEvent(Answer, TurnEvent, kw_only=True):
    """Of a `type` that is newer than this package."""

    type: str
    seq: int = ABSENT
    at: datetime = ABSENT
    hand_number: int | None = ABSENT
    seat: int = ABSENT


class App(Answer, kw_only=True):
    client_id: str
    name: str
    redirect_uris: list[str]


class AppPage(Answer, kw_only=True):
    results: list[App]
    next: str | None
    """The next page, or null on the last. """


class Choice(Answer, kw_only=True):
    seq: int
    """The `seq` of the move's first event. """
    seat: int
    played: ReviewedMove
    best: ReviewedMove
    win_chance: float
    """Of winning the match, after the move played. """
    loss: float
    """How much higher the best move's chance was. """
    judgement: Judgement


class Club(Answer, kw_only=True):
    id: str
    name: str
    description: str | None
    """Null for a stranger to a closed club. """
    open: bool
    """Whether anyone may see into it, and join without an invite. """
    members: int | None
    """How many. Null for a stranger to a closed club. """
    you: ClubYou | None
    """Null unless you are a member. """
    invite: str | None
    """A secret. Null unless you are an admin, with `play`. """


class ClubPage(Answer, kw_only=True):
    results: list[Club]
    next: str | None
    """The next page, or null on the last. """


class ClubStanding(Answer, kw_only=True):
    rank: int
    """From 1. Equals share one. """
    player_id: str
    username: str
    matches: int
    wins: int
    win_rate: float
    earned: float | None
    """The mean, as in stats. Null until reviewed. """


class ClubStandings(Answer, kw_only=True):
    results: list[ClubStanding]
    """By wins, and then by win rate. """


class ClubYou(Answer, kw_only=True):
    role: ClubRole


class Connection(Answer, kw_only=True):
    client_id: str
    name: str
    scopes: list[Scope]
    """Those of all its tokens together. """
    last_used_at: datetime | None
    """To within a minute. """


class ConnectionPage(Answer, kw_only=True):
    results: list[Connection]
    next: str | None
    """The next page, or null on the last. """


class DoneMessage(Answer, ServerMessage, kw_only=True):
    type: Literal["done"] | str
    id: str | int | None
    version: int | None
    """After a move, the match's. Otherwise null. """


class DrewEvent(Answer, Event, TurnEvent, kw_only=True):
    type: Literal["drew"] | str
    seq: int
    """Counts from 1 with no gaps, alike for every viewer. """
    at: datetime
    hand_number: int | None
    """Null before the first deal. """
    seat: int
    tile: Tile | None
    """Null for all but the seat that drew. """


class Email(Answer, kw_only=True):
    email: str | None
    confirmed: bool
    """Only a confirmed address can reset the password. """
    pending: str | None
    """The address whose link has yet to be opened. """


class End(Answer, kw_only=True):
    pips: int
    double: bool


class Ends(Answer, kw_only=True):
    left: End
    right: End


class EventList(Answer, kw_only=True):
    results: list[Event]
    """Oldest first. """
    version: int
    """Send it as the next `after`. """


class Fairness(Answer, kw_only=True):
    commitment: str
    """The SHA-256 of the seed. """
    entropy: str
    """Each seat's, joined by commas. """
    seed: str | None
    """Null until the match is over. """


class Features(Answer, kw_only=True):
    email: bool
    """Whether mail is set up, and so a password can be reset. """
    web_push_key: str
    """A browser's `applicationServerKey`, in base64url. """


class ForfeitedEvent(Answer, Event, kw_only=True):
    type: Literal["forfeited"] | str
    seq: int
    """Counts from 1 with no gaps, alike for every viewer. """
    at: datetime
    hand_number: int | None
    """Null before the first deal. """
    seat: int
    reason: ForfeitReason


class Hand(Answer, kw_only=True):
    number: int
    line: list[list[int]]
    """From left to right, each tile's numbers as it lies. """
    lead_index: int | None
    """Where in `line` the first tile lies. Null until the lead. """
    boneyard_count: int
    ends: Ends | None
    """Null until the lead. """
    history: list[TurnEvent]


class HandEndedEvent(Answer, Event, kw_only=True):
    type: Literal["hand_ended"] | str
    seq: int
    """Counts from 1 with no gaps, alike for every viewer. """
    at: datetime
    hand_number: int | None
    """Null before the first deal. """
    reason: HandEnding
    winner: int | None
    points: int
    scores: list[int]
    """Each seat's score. """
    seat_tiles: list[list[Tile]]
    """What each seat had left, sorted. """
    line: list[list[int]]
    """From left to right, each tile's numbers as it lies. """


class HandStartedEvent(Answer, Event, kw_only=True):
    type: Literal["hand_started"] | str
    seq: int
    """Counts from 1 with no gaps, alike for every viewer. """
    at: datetime
    hand_number: int | None
    """Null before the first deal. """
    leader: int
    tiles: list[Tile] | None
    """Yours. Null for a spectator. """
    tile_counts: list[int]
    boneyard_count: int


class HeaderCounts(Answer, kw_only=True):
    opening_double: int
    double: int
    triple: int


class Health(Answer, kw_only=True):
    status: Literal["ok"] | str


class Hint(Answer, kw_only=True):
    moves: list[HintedMove]
    """Best first. Post any one. """


class HintedMove(Answer, kw_only=True):
    type: MoveType
    tile: Tile | None
    end: Side | None
    points: int
    """What the move would score for a header. """
    version: int
    win_chance: float
    """Of winning the match after this move. """


class Inbox(Answer, kw_only=True):
    your_turn: list[ListedMatch]
    their_turn: list[ListedMatch]
    """The others that you are playing. """
    invitations: list[ListedMatch]
    waiting: list[ListedMatch]
    """Undealt tables at which you sit. """
    finished: list[ListedMatch]
    """The last ten. """
    cancelled: list[ListedMatch]
    """The last ten in which you sat or were invited. """
    running: int
    """How many matches you are playing, on turn or not. """


class InsightGroup(Answer, kw_only=True):
    """The same hands, divided in one way.  The keys are `0`, `1`, `2` and `3+` for
    `doubles_dealt`, `own` and `rival` for `lead`, and `out`, `blocked` and `target` for
    `ending`."""

    name: InsightGroupName
    rows: list[InsightRow]


class InsightRow(Answer, kw_only=True):
    key: str
    hands: int
    hands_won: int
    """Nobody wins a hand that ends at the `target`. """
    points_for: int
    points_against: int
    """Scored by all opponents together. """


class Insights(Answer, kw_only=True):
    groups: list[InsightGroup]


class Language(Answer, kw_only=True):
    code: str
    """For `Accept-Language`, and `PATCH me/`. """
    name: str
    """In that language. """


class LegalMove(Answer, kw_only=True):
    type: MoveType
    tile: Tile | None
    end: Side | None
    points: int
    """What the move would score for a header. """
    version: int


class LikelyTiles(Answer, kw_only=True):
    seat: int
    tiles: dict[str, float]
    """For each tile that the mover could not see, the chance that this seat held it. """


class Limits(Answer, kw_only=True):
    body_bytes: int
    nesting: int
    page_size: int
    wait_seconds: int
    unfinished_matches: int
    invitations_to_one_player: int
    practice_deals: int
    shortest_turn_seconds: int
    longest_turn_seconds: int


class Links(Answer, kw_only=True):
    players: str
    guests: str
    tokens: str
    me: str
    inbox: str
    matches: str
    quick_match: str
    records: str
    leaderboard: str
    tournaments: str
    next_puzzle: str
    rules: str
    schema: str
    docs: str
    errors: str
    table: str


class ListedMatch(Answer, kw_only=True):
    """A match in a list."""

    id: str
    status: MatchStatus
    version: int
    """The `seq` of the latest event. """
    created_at: datetime
    finished_at: datetime | None
    rules: Rules
    rated: bool
    pool: Pool | None
    unrated_reason: UnratedReason | None
    with_guests: bool
    """Whether a guest may join it even if rated, which then makes it unrated. """
    practice: bool
    """Whether its creator chose the deals. """
    imported: bool
    """Whether it was made from a record. """
    visibility: Visibility
    turn_seconds: int | None
    """A person's time for a move, if limited. """
    seats: list[Seat]
    turn: int | None
    """The seat to move. Null unless active. """
    deadline: datetime | None
    """When the turn is forfeit, or the table cancelled. """
    result: MatchEndedEvent | None
    rematch_id: str | None
    tournament: TournamentReference | None
    """Null outside a tournament. """
    club_id: str | None
    """Set for a match among a club's members. """
    fairness: Fairness | None
    """Null when no seed made the deals. """
    from_: PlayedOnFrom | None = field(name="from")
    """The position that it was played on from, if any. """
    copied_until: int | None
    """If it was played on, the `seq` of the last event copied in. """
    your_seat: int | None
    hand: Hand | None
    """Null without `include=position`. """
    you: You | None
    """Null without `include=position`. """


class ListedTournament(Answer, kw_only=True):
    """A tournament in a list."""

    id: str
    name: str
    description: str
    club_id: str | None
    organiser: str | None
    """A username. Null for a deleted account. """
    organiser_id: str | None
    created_at: datetime
    format: TournamentFormat
    rounds: int | None
    """Null until the start, unless it was chosen. """
    scoring: Scoring
    rules: Rules
    turn_seconds: int
    break_seconds: int
    starts_at: datetime | None
    """Null if the organiser starts it. """
    repeat: Repeat | None
    time_zone: str | None
    next_id: str | None
    """The next week's, once it has been made. """
    visibility: TournamentVisibility
    rated: bool
    cpus: list[Level]
    bots: bool
    status: MatchStatus
    cancel_reason: TournamentCancelReason | None
    """Why it was, if known. """
    round: int
    """The latest round that has been dealt, or 0. """
    next_round_at: datetime | None
    """Null unless a round is awaited at a set time. """
    entrant_count: int
    """Without those who are withdrawn. """
    you: TournamentYou | None
    """Null unless you have entered. """


class MailedLink(Answer, kw_only=True):
    username: str
    """Whose account it is for. """
    used: bool
    """It has confirmed their address, in the last 30 days. """


class Match(Answer, kw_only=True):
    """A match, with the position as the caller may see it."""

    id: str
    status: MatchStatus
    version: int
    """The `seq` of the latest event. """
    created_at: datetime
    finished_at: datetime | None
    rules: Rules
    rated: bool
    pool: Pool | None
    unrated_reason: UnratedReason | None
    with_guests: bool
    """Whether a guest may join it even if rated, which then makes it unrated. """
    practice: bool
    """Whether its creator chose the deals. """
    imported: bool
    """Whether it was made from a record. """
    visibility: Visibility
    turn_seconds: int | None
    """A person's time for a move, if limited. """
    seats: list[Seat]
    turn: int | None
    """The seat to move. Null unless active. """
    deadline: datetime | None
    """When the turn is forfeit, or the table cancelled. """
    result: MatchEndedEvent | None
    rematch_id: str | None
    tournament: TournamentReference | None
    """Null outside a tournament. """
    club_id: str | None
    """Set for a match among a club's members. """
    fairness: Fairness | None
    """Null when no seed made the deals. """
    from_: PlayedOnFrom | None = field(name="from")
    """The position that it was played on from, if any. """
    copied_until: int | None
    """If it was played on, the `seq` of the last event copied in. """
    hand: Hand | None
    """Null until the first deal. """
    hand_result: HandEndedEvent | None
    """How the latest hand ended. """
    you: You | None
    """Null for a spectator. """
    events: list[Event] | None
    """Null unless you sent `after`. """


class MatchEndedEvent(Answer, Event, kw_only=True):
    type: Literal["match_ended"] | str
    seq: int
    """Counts from 1 with no gaps, alike for every viewer. """
    at: datetime
    hand_number: int | None
    """Null before the first deal. """
    reason: MatchEnding
    winner: int | None
    """The seat alone in first place, if one is. """
    places: list[int] | None
    """Null if cancelled. """
    scores: list[int]
    """Each seat's score. """
    cancel_reason: CancelReason | None
    """Null unless cancelled, and where no reason was stored. """
    cancelled_by: int | None
    """The seat that cancelled it, if one did. """


class MatchMessage(Answer, ServerMessage, kw_only=True):
    """Its `events` are those since the last version that this socket was sent."""

    type: Literal["match"] | str
    match: Match


class MatchPage(Answer, kw_only=True):
    results: list[ListedMatch]
    next: str | None
    """The next page, or null on the last. """


class Member(Answer, kw_only=True):
    player_id: str
    username: str
    role: ClubRole
    joined_at: datetime


class MemberPage(Answer, kw_only=True):
    results: list[Member]
    next: str | None
    """The next page, or null on the last. """


class Mover(Answer, kw_only=True):
    seat: int
    auto_draw: bool
    tiles: list[Tile]
    legal_moves: list[PositionMove]


class NewPlayer(Answer, kw_only=True):
    player: Player
    token: str
    """Send it as `Authorization: Bearer TOKEN`. It is never shown again. """


class NewReport(Answer, kw_only=True):
    id: str


class NewSubscription(Answer, kw_only=True):
    id: str
    kind: SubscriptionKind
    url: str
    """A webhook's `url`, or a browser's `endpoint`. """
    types: list[NotificationType]
    delay_seconds: int
    failing_since: datetime | None
    """Null while deliveries arrive. """
    secret: str | None
    """What a webhook's deliveries are signed with. It is shown only now. """


class NewToken(Answer, kw_only=True):
    id: str
    name: str | None
    token: str
    """Send it as `Authorization: Bearer TOKEN`. It is never shown again. """


class NewsItem(Answer, kw_only=True):
    id: int
    """It rises for each player, with gaps. """
    type: NewsType
    at: datetime
    read: bool
    """What you did yourself is read from the start. """
    match_id: str | None
    tournament_id: str | None
    """Also set for a tournament's match. """
    club_id: str | None
    """Set for a club's match or tournament. """
    by: NewsMaker | None
    """Whose doing it was, if a player's. """


class NewsMaker(Answer, kw_only=True):
    player_id: str
    username: str


class NewsMessage(Answer, ServerMessage, kw_only=True):
    type: Literal["news"] | str
    item: NewsItem


class NewsPage(Answer, kw_only=True):
    results: list[NewsItem]
    next: str | None
    """The next page, or null on the last. """
    unread: int
    """On every page together. """


class NewsReadMessage(Answer, ServerMessage, kw_only=True):
    """Some of the player's news has been marked read, perhaps on another device."""

    type: Literal["news_read"] | str


class NextCommitment(Answer, kw_only=True):
    commitment: str


class OpponentRequest(TypedDict, total=False):
    kind: Required[OpponentKind]
    level: Level | None
    """`medium` by default, or `expert` with `from`. """
    username: str | None


class OptionRange(Answer, kw_only=True):
    """Bounds for a number, or else choices."""

    minimum: int | None
    maximum: int | None
    choices: list[str | bool] | None


class Options(Answer, kw_only=True):
    target: int
    """The score that wins the match. """
    tiles_each: int
    """How many tiles each seat is dealt. """
    opener: OpenerRule
    """Whether the lowest or the highest double opens. """
    later_lead: LaterLeadRule
    """Whether a later hand is led by the last one's winner, or opens like the first. """
    draw: DrawRule
    """Whether a draw takes one tile, or goes on until one fits. """
    reserve: int
    """How many boneyard tiles are never drawn. """
    hand_points: int
    """The points for going out, or for winning a blocked hand. """
    blocked: BlockedRule
    """What is counted first in a blocked hand, where the fewest wins. """
    brake: bool
    """Whether headers score less for a seat that is close to the target. """


class OriginRequest(TypedDict, total=False):
    match_id: Required[str]
    """A finished match that you may see. """
    seq: Required[int]
    """That of the replay's step to take over. """


class Pairing(Answer, kw_only=True):
    match_id: str | None
    """Null for a bye. """
    entrants: list[str]
    """Ids from the standings, by seat. A bye has one. """
    points: list[float] | None
    """Each entrant's. Null until it is counted. """
    winner: str | None
    """The entrant who won the match, once it is counted. """
    cancelled: bool
    """Whether the match was, so that it has no replay. """


class PassedEvent(Answer, Event, TurnEvent, kw_only=True):
    type: Literal["passed"] | str
    seq: int
    """Counts from 1 with no gaps, alike for every viewer. """
    at: datetime
    hand_number: int | None
    """Null before the first deal. """
    seat: int


class PendingReview(Answer, kw_only=True):
    status: Literal["pending"] | str


class PingMessage(Answer, ServerMessage, kw_only=True):
    """After 15 seconds of quiet."""

    type: Literal["ping"] | str
    at: datetime


class PlayedEvent(Answer, Event, TurnEvent, kw_only=True):
    type: Literal["played"] | str
    seq: int
    """Counts from 1 with no gaps, alike for every viewer. """
    at: datetime
    hand_number: int | None
    """Null before the first deal. """
    seat: int
    tile: Tile
    end: Side | None
    """Null for a lead. """
    header: Header | None
    points: int
    scores: list[int]
    """Each seat's score. """


class PlayedOnFrom(Answer, kw_only=True):
    match_id: str
    seq: int
    """That of the step in the original's replay. """


class Player(Answer, kw_only=True):
    id: str
    username: str
    guest: bool
    bot: bool
    banned: bool
    """By the site's operators. """
    created_at: datetime
    ratings: Ratings
    online: bool
    """They are waiting on a match, or called in the last minute. """
    show_online: bool | None
    """Null unless this is you. """
    language: str | None
    """Of your mail. Null unless you have chosen one. """
    following: bool | None
    """Whether you follow them. Needs `play`. """
    blocked: bool | None
    """Whether you have blocked them. Needs `play`. """


class PlayerPage(Answer, kw_only=True):
    results: list[Player]
    next: str | None
    """The next page, or null on the last. """


class Position(Answer, kw_only=True):
    """What the seat on turn could see, in the form that the arena gives to a bot."""

    rules: Rules
    turn: int
    seats: list[PositionSeat]
    hand: PositionHand
    you: Mover


class PositionDraw(Answer, PositionHandHistoryItem, kw_only=True):
    type: Literal["drew"] | str
    hand_number: int
    seat: int
    tile: Tile | None
    """Null unless the mover drew it. """


class PositionHand(Answer, kw_only=True):
    number: int
    line: list[list[int]]
    """From left to right, each tile's numbers as it lies. """
    lead_index: int | None
    """Where in `line` the first tile lies. Null until the lead. """
    boneyard_count: int
    ends: Ends | None
    history: list[PositionHandHistoryItem]


class PositionMove(Answer, kw_only=True):
    type: MoveType
    tile: Tile | None
    end: Side | None
    points: int
    """What the move would score for a header. """


class PositionPass(Answer, PositionHandHistoryItem, kw_only=True):
    type: Literal["passed"] | str
    hand_number: int
    seat: int


class PositionPlay(Answer, PositionHandHistoryItem, kw_only=True):
    type: Literal["played"] | str
    hand_number: int
    seat: int
    tile: Tile
    end: Side | None
    header: Header | None
    points: int
    scores: list[int]
    """Each seat's score. """


class PositionSeat(Answer, kw_only=True):
    seat: int
    score: int
    tile_count: int


class Problem(Answer, kw_only=True):
    """An error, as RFC 9457 lays it out. Only `/readyz` adds the state of each part."""

    type: str
    """A link to the code's explanation. """
    title: str
    status: int
    code: ErrorCode
    detail: str
    """What was wrong and what to do, fit to show a person. """
    errors: FieldErrors | None = None
    error_codes: FieldErrorCodes | None = None
    database: PartState | None = None
    broker: PartState | None = None
    workers: PartState | None = None


class PushKeysRequest(TypedDict, total=False):
    p256dh: Required[str]
    """In base64url. """
    auth: Required[str]
    """In base64url. """


class Puzzle(Answer, kw_only=True):
    id: str
    source: PuzzleSource
    position: Position


class PuzzleTally(Answer, kw_only=True):
    solved: int
    streak: int
    """Solved in a row. A wrong answer or a skip ends it. """
    best_streak: int


class PuzzleVerdict(Answer, kw_only=True):
    correct: bool
    """Whether a review would find no mistake in your move. """
    loss: float
    """How much higher the best move's chance is. """
    moves: list[RankedMove]
    """Every legal move, best first. """
    reason: str | None
    """What most favours the best move over yours, or if yours is best, the next. """
    advice: Advice | None
    """The piece of advice that `reason` follows. """
    match_id: str | None
    """Where you met it. Null for the computer's. """
    seq: int | None


class RankedMove(Answer, kw_only=True):
    type: MoveType
    tile: Tile | None
    end: Side | None
    points: int
    """What the move would score for a header. """
    win_chance: float
    """Of winning the match after this move. """


class RatedLevel(Answer, kw_only=True):
    level: Level
    rating: int


class Rating(Answer, kw_only=True):
    rating: int
    deviation: int
    """How unsure the rating is. """
    matches: int
    provisional: bool
    """True under 10 matches. """
    rank: int | None
    """The place on the leaderboard, if there is one. """
    unranked_reason: UnrankedReason | None
    """Why `rank` is null. """


class RatingChange(Answer, kw_only=True):
    match_id: str
    at: datetime
    pool: Pool
    rating: int
    deviation: int
    """How unsure the rating is. """
    change: int


class RatingChangePage(Answer, kw_only=True):
    results: list[RatingChange]
    next: str | None
    """The next page, or null on the last. """


class Ratings(Answer, kw_only=True):
    """Null in a pool where the player has no rated match."""

    duel: Rating | None
    table: Rating | None
    cpu: Rating | None


class RatingsUpdatedEvent(Answer, Event, kw_only=True):
    type: Literal["ratings_updated"] | str
    seq: int
    """Counts from 1 with no gaps, alike for every viewer. """
    at: datetime
    hand_number: int | None
    """Null before the first deal. """
    changes: list[int | None]
    """One for each seat. Null for a CPU. """


class Readiness(Answer, kw_only=True):
    status: Literal["degraded", "ok"] | str
    database: PartState
    broker: PartState
    workers: PartState


class ReadyMessage(Answer, ServerMessage, kw_only=True):
    type: Literal["ready"] | str
    player_id: str | None
    at: datetime


class Record(Answer, kw_only=True):
    """A finished match in portable form.  An import ignores fields that it does not know, and
    those that it cannot check: `created_at`, `pool`, and each seat's `player_id`, `bot` and
    `rating`. So too all that `include` adds."""

    format: Literal["bergen-record/1"] | str
    id: str | None = None
    created_at: datetime | None = None
    finished_at: datetime | None = None
    pool: Pool | None = None
    rules: Rules
    seats: list[RecordedSeat]
    deals: list[list[Tile]]
    """One for each hand. """
    fairness: Fairness | None = None
    moves: list[RecordedMove]
    scores: list[int]
    """Each seat's score. """
    places: list[int]
    """Each seat's place, from 1. Seats can share one. """
    hands: list[RecordedHand] | None = None
    """With `include=hands`. """


class RecordFeed(Answer, kw_only=True):
    results: list[Record]
    next: str | None
    """The next page, or null on the last. """
    cursor: str
    """Keep it, and send it as `after` to get what is new. """


class RecordedHand(Answer, kw_only=True):
    number: int
    leader: int
    reason: HandEnding | None
    """Null if a forfeit cut it short. """
    winner: int | None
    points: int
    """What the winner got for it, besides headers. """
    scores: list[int]
    """At its end. """
    moves: int
    """How many of the record's `moves` it had. """


class RecordedMove(Answer, kw_only=True):
    """Only a play has `tile` and `end`, and only a forfeit has `reason`."""

    seat: int
    type: RecordedMoveType
    tile: Tile | None = None
    end: Side | None = None
    reason: ForfeitReason | None = None
    at: datetime | None = None
    """With `include=hands`. Null in an import. """
    points: int | None = None
    """For a header. With `include=hands`. """


class RecordedSeat(Answer, kw_only=True):
    """`include=review` adds the last four, as the review has them, or null until there is one."""

    username: str | None
    level: Level | None
    player_id: str | None = None
    """Null for a deleted account. """
    bot: bool | None = None
    rating: int | None = None
    """On sitting down, if rated. """
    accuracy: float | None = None
    earned: float | None = None
    luck: float | None = None
    lost: float | None = None


class RefusedMessage(Answer, ServerMessage, kw_only=True):
    type: Literal["refused"] | str
    id: str | int | None
    problem: Problem


class Remark(Answer, kw_only=True):
    match_id: str
    seat: int
    phrase: Phrase
    at: datetime


class RemarkMessage(Answer, ServerMessage, kw_only=True):
    """Table talk in one of the player's matches, their own too."""

    type: Literal["remark"] | str
    match_id: str
    seat: int
    phrase: Phrase
    at: datetime


class RemarkPage(Answer, kw_only=True):
    results: list[Remark]
    next: str | None
    """The next page, or null on the last. """


class Replay(Answer, kw_only=True):
    match: Match
    hands: list[ReplayHand]


class ReplayForfeit(Answer, kw_only=True):
    seq: int
    """It came before the steps with a higher `seq`. """
    seat: int
    reason: ForfeitReason


class ReplayHand(Answer, kw_only=True):
    number: int
    deal: list[Tile]
    """All 28 tiles in dealing order. """
    leader: int
    seat_tiles: list[list[Tile]]
    """What each seat was dealt, sorted. """
    steps: list[ReplayStep]
    forfeits: list[ReplayForfeit]
    result: HandEndedEvent | None
    """Null if a forfeit cut it short. """


class ReplayStep(Answer, kw_only=True):
    """One move, and the position after it with every tile face up."""

    seq: int
    """The `seq` of the move's first event. """
    seat: int
    actor: Actor
    """`auto` is a draw or a pass that `auto_draw` made. """
    type: MoveType
    tile: Tile | None
    end: Side | None
    drawn: list[Tile]
    header: Header | None
    points: int
    scores: list[int]
    """Each seat's score. """
    line: list[list[int]]
    """From left to right, each tile's numbers as it lies. """
    seat_tiles: list[list[Tile]]
    """A sorted list for each seat. """
    boneyard_count: int
    at: datetime


class Review(Answer, kw_only=True):
    seats: list[SeatReview]
    choices: list[Choice]


class ReviewedMove(Answer, kw_only=True):
    type: MoveType
    tile: Tile | None
    end: Side | None


class Rivalry(Answer, kw_only=True):
    """How a player has done against another, or against one level of the CPU."""

    player_id: str | None
    """Null for a CPU. """
    username: str | None
    """Null for a CPU. """
    level: Level | None
    """Null for a player. """
    matches: int
    wins: int
    """Finishes ahead of this opponent. """
    losses: int
    """Finishes behind this opponent. """
    last_played_at: datetime


class RivalryPage(Answer, kw_only=True):
    results: list[Rivalry]
    next: str | None
    """The next page, or null on the last. """


class Round(Answer, kw_only=True):
    number: int
    pairings: list[Pairing]


class Rounds(Answer, kw_only=True):
    results: list[Round]


class Rules(Answer, kw_only=True):
    target: int
    """The score that wins the match. """
    tiles_each: int
    """How many tiles each seat is dealt. """
    opener: OpenerRule
    """Whether the lowest or the highest double opens. """
    later_lead: LaterLeadRule
    """Whether a later hand is led by the last one's winner, or opens like the first. """
    draw: DrawRule
    """Whether a draw takes one tile, or goes on until one fits. """
    reserve: int
    """How many boneyard tiles are never drawn. """
    hand_points: int
    """The points for going out, or for winning a blocked hand. """
    blocked: BlockedRule
    """What is counted first in a blocked hand, where the fewest wins. """
    brake: bool
    """Whether headers score less for a seat that is close to the target. """
    preset: Preset


class RulesMenu(Answer, kw_only=True):
    presets: dict[str, PresetOptions]
    """By name. """
    options: dict[str, OptionRange]
    """By name. """
    levels: list[RatedLevel]
    limits: Limits
    features: Features
    site: Site
    languages: list[Language]


class RulesRequest(TypedDict, total=False):
    preset: Preset
    """Default: `"standard"`. """
    target: int
    """The score that wins the match. """
    tiles_each: int
    """How many tiles each seat is dealt. """
    opener: OpenerRule
    """Whether the lowest or the highest double opens. """
    later_lead: LaterLeadRule
    """Whether a later hand is led by the last one's winner, or opens like the first. """
    draw: DrawRule
    """Whether a draw takes one tile, or goes on until one fits. """
    reserve: int
    """How many boneyard tiles are never drawn. """
    hand_points: int
    """The points for going out, or for winning a blocked hand. """
    blocked: BlockedRule
    """What is counted first in a blocked hand, where the fewest wins. """
    brake: bool
    """Whether headers score less for a seat that is close to the target. """


class Seat(Answer, kw_only=True):
    seat: int
    kind: SeatKind
    username: str | None
    """Null for a CPU, an open seat or a closed account. """
    player_id: str | None
    bot: bool
    level: Level | None
    rating: int | None
    """In this pool, on sitting down. Null if unrated. """
    score: int
    tile_count: int
    forfeit: ForfeitReason | None
    place: int | None
    rating_change: int | None
    """Set a moment after the finish. """
    earned: float | None
    """The result less the luck. Null until reviewed. """
    earned_unbounded: float | None
    """Take means over this. Null until reviewed, and if the seat had no choice. """


class SeatLeftEvent(Answer, Event, kw_only=True):
    type: Literal["seat_left"] | str
    seq: int
    """Counts from 1 with no gaps, alike for every viewer. """
    at: datetime
    hand_number: int | None
    """Null before the first deal. """
    seat: int


class SeatReview(Answer, kw_only=True):
    seat: int
    accuracy: float
    mistakes: int
    blunders: int
    lost: float
    """The sum of its choices' losses. """
    result: float
    """1 or 0. Where a forfeit ended its play, its chance by the scores. """
    earned: float
    """Its share of the match, by what each seat `lost`. """
    luck: float
    """`result` less `earned`. """
    earned_unbounded: float
    """Take means over this. It can pass 0 and 1. """
    choices: int
    """How many of its moves had an alternative. """


class SeatTakenEvent(Answer, Event, kw_only=True):
    type: Literal["seat_taken"] | str
    seq: int
    """Counts from 1 with no gaps, alike for every viewer. """
    at: datetime
    hand_number: int | None
    """Null before the first deal. """
    seat: int


class Site(Answer, kw_only=True):
    name: str
    contact: str | None
    """Plain text, often an e-mail address or a URL. """
    terms_url: str | None
    privacy_url: str | None
    sign_up: SignUp
    """With `invite`, a newcomer needs a club's invite. """


class SiteDay(Answer, kw_only=True):
    day: date
    """In UTC. """
    matches: int
    """Public matches that finished on it. """
    players: int
    """The different people and bots who sat in those. """


class SiteStats(Answer, kw_only=True):
    players: int
    """Accounts, without guests and banned players. """
    matches: int
    """Public matches that have ever finished. """
    online: int
    """Those who show as online, guests too. """
    days: list[SiteDay]
    """The last 90, oldest first and ending with today. """


class Skill(Answer, kw_only=True):
    """Means over the reviewed matches in which the player had a choice."""

    matches: int
    accuracy: float
    earned: float
    """The win rate with the luck taken out. """
    luck: float
    """The mean result less `earned`. """


class Standing(Answer, kw_only=True):
    rank: int
    """Equal ratings share one. """
    player_id: str
    username: str
    rating: int
    deviation: int
    """How unsure the rating is. """
    matches: int


class StandingPage(Answer, kw_only=True):
    results: list[Standing]
    next: str | None
    """The next page, or null on the last. """


class Stats(Answer, kw_only=True):
    matches: int
    wins: int
    forfeits: int
    win_rate: float | None
    """Null with no matches. """
    points_for: int
    points_against: int
    """Scored by all opponents together. """
    hands: int
    """Those that were played to their end. """
    hands_won: int
    went_out: int
    blocks_won: int
    tiles_drawn: int
    headers: HeaderCounts
    streak: Streak
    skill: Skill | None
    """Null until such a match has been reviewed. """


class Streak(Answer, kw_only=True):
    """Wins in a row."""

    current: int
    best: int


class StudiedPosition(Answer, kw_only=True):
    seq: int
    """The `seq` of the move's first event. """
    seat: int
    position: Position
    played: ReviewedMove
    moves: list[RankedMove]
    """Every legal move, best first. """
    likely_tiles: list[LikelyTiles]
    """One for each of the mover's rivals. """


class Subscription(Answer, kw_only=True):
    id: str
    kind: SubscriptionKind
    url: str
    """A webhook's `url`, or a browser's `endpoint`. """
    types: list[NotificationType]
    delay_seconds: int
    failing_since: datetime | None
    """Null while deliveries arrive. """


class SubscriptionPage(Answer, kw_only=True):
    results: list[Subscription]
    next: str | None
    """The next page, or null on the last. """


class Token(Answer, kw_only=True):
    id: str
    name: str | None
    created_at: datetime
    last_used_at: datetime | None
    """To within a minute. """
    scopes: list[Scope]
    app: str | None
    """The name of the app that it was given to. """
    current: bool
    """Whether this request was made with it. """


class TokenPage(Answer, kw_only=True):
    results: list[Token]
    next: str | None
    """The next page, or null on the last. """


class Tournament(Answer, kw_only=True):
    """A tournament with its standings."""

    id: str
    name: str
    description: str
    club_id: str | None
    organiser: str | None
    """A username. Null for a deleted account. """
    organiser_id: str | None
    created_at: datetime
    format: TournamentFormat
    rounds: int | None
    """Null until the start, unless it was chosen. """
    scoring: Scoring
    rules: Rules
    turn_seconds: int
    break_seconds: int
    starts_at: datetime | None
    """Null if the organiser starts it. """
    repeat: Repeat | None
    time_zone: str | None
    next_id: str | None
    """The next week's, once it has been made. """
    visibility: TournamentVisibility
    rated: bool
    cpus: list[Level]
    bots: bool
    status: MatchStatus
    cancel_reason: TournamentCancelReason | None
    """Why it was, if known. """
    round: int
    """The latest round that has been dealt, or 0. """
    next_round_at: datetime | None
    """Null unless a round is awaited at a set time. """
    entrant_count: int
    """Without those who are withdrawn. """
    you: TournamentYou | None
    """Null unless you have entered. """
    standings: list[TournamentStanding]
    """Best first. """


class TournamentMessage(Answer, ServerMessage, kw_only=True):
    type: Literal["tournament"] | str
    tournament: Tournament


class TournamentPage(Answer, kw_only=True):
    results: list[ListedTournament]
    next: str | None
    """The next page, or null on the last. """


class TournamentReference(Answer, kw_only=True):
    id: str
    round: int


class TournamentStanding(Answer, kw_only=True):
    entrant: str
    rank: int
    """From 1. Equals share one. """
    username: str | None
    """Null for a CPU or a deleted account. """
    player_id: str | None
    level: Level | None
    points: float
    """`wins` or `earned`, as the tournament is scored. """
    wins: float
    """The points by wins, in which a bye is one. """
    earned: float
    opponents_points: float
    matches: int
    """How many have been counted. A bye is not one. """
    matches_won: int
    byes: int
    withdrawn: bool


class TournamentYou(Answer, kw_only=True):
    withdrawn: bool
    match_id: str | None
    """Your match in the latest round, if you had one. """
    bye: bool
    """Whether you had a bye in the latest round. """


class You(Answer, kw_only=True):
    seat: int
    auto_draw: bool
    tiles: list[Tile]
    legal_moves: list[LegalMove]
    """Post any one as it is. Empty off turn. """


Actor = Literal["auto", "cpu", "person"] | str
Advice = (
    Literal[
        "count_the_suits",
        "do_not_feed_a_header",
        "keep_a_double_for_its_triple",
        "set_up_a_header",
        "shed_doubles_before_a_block",
        "take_the_points",
    ]
    | str
)
BlockedRule = Literal["doubles", "pips", "tiles"] | str
CancelReason = Literal["account_closed", "declined", "expired", "operator", "withdrawn"] | str
ClubRole = Literal["admin", "member"] | str
DrawRule = Literal["one", "until_playable"] | str
Entropy = str
ErrorCode = (
    Literal[
        "account_required",
        "bad_credentials",
        "banned",
        "blocked",
        "boneyard_empty",
        "club_full",
        "email_disabled",
        "end_required",
        "forbidden",
        "hints_not_allowed",
        "idempotency_key_reused",
        "insufficient_scope",
        "invalid",
        "invalid_record",
        "malformed_json",
        "match_not_active",
        "match_not_finished",
        "match_not_waiting",
        "method_not_allowed",
        "must_draw",
        "must_lead",
        "must_play",
        "no_free_seat",
        "not_an_import",
        "not_club_admin",
        "not_found",
        "not_member",
        "not_organiser",
        "not_seated",
        "not_your_turn",
        "rate_limited",
        "review_failed",
        "server_error",
        "sign_up_closed",
        "stale_version",
        "tile_does_not_fit",
        "tile_not_held",
        "too_large",
        "too_many_clubs",
        "too_many_followed",
        "too_many_imports",
        "too_many_matches",
        "too_many_subscriptions",
        "too_many_tournaments",
        "tournament_closed",
        "unauthenticated",
        "unavailable",
        "username_taken",
    ]
    | str
)
FieldErrorCodes = dict[str, list[str]]
FieldErrors = dict[str, list[str]]
ForfeitReason = Literal["deleted", "resigned", "timeout"] | str
HandEnding = Literal["blocked", "out", "target"] | str
Header = Literal["double", "opening_double", "triple"] | str
Inclusion = Literal["position"] | str
InsightGroupName = Literal["doubles_dealt", "ending", "lead"] | str
Judgement = Literal["best", "blunder", "good", "mistake"] | str
LaterLeadRule = Literal["opener", "winner"] | str
Level = Literal["easy", "expert", "hard", "medium"] | str
MatchEnding = Literal["cancelled", "forfeit", "target"] | str
MatchStatus = Literal["active", "cancelled", "finished", "waiting"] | str
MoveType = Literal["draw", "pass", "play"] | str
NewsType = (
    Literal[
        "club_tournament",
        "invited",
        "match_ended",
        "match_started",
        "tournament_changed",
        "tournament_ended",
        "tournament_started",
    ]
    | str
)
NotificationType = (
    Literal[
        "club_tournament",
        "invited",
        "match_ended",
        "match_started",
        "time_low",
        "tournament_changed",
        "tournament_ended",
        "tournament_started",
        "your_turn",
    ]
    | str
)
OpenApiDocument = dict[str, Any]
OpenerRule = Literal["highest", "lowest"] | str
OpponentKind = Literal["cpu", "invite", "open"] | str
PartState = Literal["down", "ok", "unknown"] | str
Phrase = (
    Literal[
        "good_game", "good_luck", "hello", "nice_move", "one_more", "oops", "thanks", "thinking"
    ]
    | str
)
Pool = Literal["cpu", "duel", "table"] | str
Preset = Literal["short", "standard", "traditional"] | str
PresetOptions = dict[str, Options]
PuzzleSource = Literal["computer", "own"] | str
RecordPart = Literal["hands", "review"] | str
RecordedMoveType = Literal["draw", "forfeit", "pass", "play"] | str
Repeat = Literal["weekly"] | str
ReportReason = Literal["cheating", "name", "other", "stalling"] | str
Scope = Literal["account", "history", "play"] | str
Scoring = Literal["earned", "wins"] | str
SeatKind = Literal["cpu", "human", "invite", "open"] | str
Side = Literal["left", "right"] | str
SignUp = Literal["closed", "invite", "open"] | str
SubscriptionKind = Literal["web_push", "webhook"] | str
Tile = str
TournamentCancelReason = Literal["account_closed", "operator", "organiser", "too_few"] | str
TournamentFormat = Literal["round_robin", "swiss"] | str
TournamentVisibility = Literal["public", "unlisted"] | str
UnrankedReason = Literal["few_rivals", "operator", "provisional", "unfinished_matches"] | str
UnratedReason = (
    Literal[
        "by_choice",
        "custom_rules",
        "guest",
        "imported",
        "mixed_seats",
        "no_clock",
        "not_public",
        "practice",
        "restored",
        "unfinished_matches",
    ]
    | str
)
Visibility = Literal["private", "public", "unlisted"] | str
