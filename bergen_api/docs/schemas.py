from msgspec import Struct

from bergen_core.types import Link


class Links(Struct):
    players: Link
    guests: Link
    tokens: Link
    me: Link
    inbox: Link
    matches: Link
    quick_match: Link
    records: Link
    leaderboard: Link
    tournaments: Link
    next_puzzle: Link
    rules: Link
    schema: Link
    docs: Link
    errors: Link
    table: Link

    @classmethod
    def under(cls, origin: str) -> "Links":
        api = f"{origin}api/v1"
        return cls(
            players=f"{api}/players/",
            guests=f"{api}/guests/",
            tokens=f"{api}/tokens/",
            me=f"{api}/me/",
            inbox=f"{api}/me/inbox/",
            matches=f"{api}/matches/",
            quick_match=f"{api}/matches/quick/",
            records=f"{api}/records/",
            leaderboard=f"{api}/leaderboards/duel/",
            tournaments=f"{api}/tournaments/",
            next_puzzle=f"{api}/puzzles/next/",
            rules=f"{api}/rules/",
            schema=f"{api}/schema/",
            docs=f"{origin}docs/",
            errors=f"{origin}docs/errors",
            table=origin,
        )
