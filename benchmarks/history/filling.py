"""A long history, made by copying a few really played matches, with all their rows."""

import random

import psycopg

from games.engine import HEADERS
from harness.callers import Caller, play_out
from harness.processes import eventually

PLAYED = 20
MATCHES_FOR_EACH_PLAYER = 10
_COUNTERS = [
    *["wins", "forfeits", "points_for", "points_against"],
    *["hands", "went_out", "blocks_won", "tiles_drawn"],
    *[f"{header}_headers" for header in HEADERS],
    *["judged_matches", "accuracy_sum", "earned_sum", "luck_sum"],
]


def play_models(regular: Caller, rival: Caller) -> None:
    rng = random.Random(1)
    for _ in range(PLAYED):
        play_out(regular.invite(rival), [regular, rival], rng)
    eventually(lambda: regular.read("me/")["ratings"]["duel"]["matches"] == PLAYED)
    # So that every copy counts in `skill`, and none is left for the workers to review.
    eventually(lambda: judged_matches(regular) == PLAYED, 300)


def judged_matches(player: Caller) -> int:
    skill = player.read(f"players/{player.username}/stats/")["skill"]
    return int(skill["matches"]) if skill else 0


def fill(database_url: str, regular_id: str, matches: int) -> None:
    """Copy the models until there are `matches`, a tenth of them the regular player's."""
    players = matches // MATCHES_FOR_EACH_PLAYER
    with psycopg.connect(database_url, autocommit=True) as database:

        def copy(table: str, source: str, **changed: str | None) -> None:
            found = database.execute(f"SELECT * FROM {table} LIMIT 0").description or []
            values = {column.name: f'model."{column.name}"' for column in found} | changed
            kept = {f'"{name}"': value for name, value in values.items() if value}
            database.execute(
                f"INSERT INTO {table} ({', '.join(kept)}) "
                f"SELECT {', '.join(kept.values())} FROM {table} model {source}"
            )

        # The copies are consistent, so checking their foreign keys would only cost time.
        database.execute("SET session_replication_role = replica")
        database.execute(f"""
            CREATE TEMPORARY TABLE plan AS
            SELECT n, gen_random_uuid() AS id, ids[1 + n / 10 % {PLAYED}] AS model_id,
                date_trunc('second', now()) - n * interval '5 minutes' AS at,
                CASE WHEN n % 10 = 0 THEN '{regular_id}'::uuid
                    ELSE md5((n % {players})::text)::uuid END AS first,
                md5(((n + 1 + n / {players}) % {players})::text)::uuid AS second
            FROM generate_series({PLAYED}, {matches - 1}) n,
                (SELECT array_agg(id) AS ids FROM games_match) models
        """)
        each_player = f"CROSS JOIN generate_series(0, {players - 1}) n WHERE"
        key, name = "md5(n::text)::uuid", "'player' || n"
        copy(
            "players_player",
            f"{each_player} model.id = '{regular_id}'",
            id=key,
            username=name,
            folded_name=name,
            name_key=f"convert_to({name}, 'UTF8')",
        )
        copy(
            "players_rating",
            f"{each_player} model.player_id = '{regular_id}'",
            id=None,
            player_id=key,
            mu="1300 + 400 * random()",
            shown=None,
            ranked="true",
        )
        times = {"created_at": "plan.at", "finished_at": "plan.at + interval '4 minutes'"}
        of_match = "JOIN plan ON model.match_id = plan.model_id ORDER BY n DESC"
        copy(
            "games_match",
            "JOIN plan ON model.id = plan.model_id ORDER BY n DESC",
            id="plan.id",
            seed="md5(n::text) || md5(n::text)",
            **times,
        )
        copy(
            "games_seat",
            of_match,
            id=None,
            match_id="plan.id",
            player_id="CASE number WHEN 0 THEN first ELSE second END",
            rating_order="n + 1",
            **times,
        )
        copy("games_hand", of_match, match_id="plan.id")
        copy("games_move", of_match, match_id="plan.id")
        database.execute(f"""
            UPDATE games_totals SET (matches, {", ".join(_COUNTERS)}) = (
                SELECT count(*), {", ".join(f"sum({name})" for name in _COUNTERS)}
                FROM games_seat WHERE player_id = games_totals.player_id)
        """)
        database.execute("VACUUM ANALYZE")


def bytes_stored(database_url: str) -> dict[str, int]:
    """What the copied history takes, by its part. All but the log's parts include their indexes."""
    events = "(SELECT sum(pg_column_size(events)) FROM games_move)"
    parts = {
        "the log's events": events,
        "the rest of the log's rows": f"pg_table_size('games_move') - {events}",
        "the log's indexes": "pg_indexes_size('games_move')",
        **{
            f"the table games_{name}": f"pg_total_relation_size('games_{name}')"
            for name in ("match", "seat", "hand", "rivalry")
        },
    }
    with psycopg.connect(database_url) as database:
        [sizes] = database.execute(f"SELECT {', '.join(parts.values())}")
    return dict(zip(parts, map(int, sizes), strict=True))
