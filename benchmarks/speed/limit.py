"""What PostgreSQL alone can do: a move's lock, insert, update and commit, sent by pgbench."""

import re
import subprocess

import psycopg

from harness.servers import POSTGRES_BIN

_MATCHES = 1000
_KEY = "md5(:match::text)::uuid"

# Copies of the real tables, with their indexes and constraints, filled with a match in play.
_SET_UP = f"""
DROP TABLE IF EXISTS limit_move, limit_match;
CREATE TABLE limit_match (LIKE games_match INCLUDING ALL);
CREATE TABLE limit_move (LIKE games_move INCLUDING ALL);
ALTER TABLE limit_move ADD FOREIGN KEY (match_id) REFERENCES limit_match
    DEFERRABLE INITIALLY DEFERRED;
INSERT INTO limit_match
SELECT (jsonb_populate_record(
    model, jsonb_build_object('id', md5(n::text), 'seed', md5(n::text)))).*
FROM generate_series(1, {_MATCHES}) n,
    (SELECT games_match FROM games_match WHERE status = 'active'
        ORDER BY version DESC LIMIT 1) busiest(model)
"""
_MOVE = f"""
\\set match random(1, {_MATCHES})
BEGIN;
SELECT version + 1 AS seq, snapshot FROM limit_match WHERE id = {_KEY} FOR NO KEY UPDATE \\gset
INSERT INTO limit_move (match_id, seq, at, hand_number, seat, kind, actor, events)
VALUES ({_KEY}, :seq, now(), 1, 0, 'move', 'person', repeat('x', 100));
UPDATE limit_match SET version = :seq, snapshot = :snapshot, waiting_since = now(),
    deadline = now() + interval '3 days' WHERE id = {_KEY};
COMMIT;
"""


def transactions_a_second(database_url: str, seconds: int) -> float:
    """Needs a database in which a match is being played."""
    with psycopg.connect(database_url) as database:
        database.execute(_SET_UP)
    options = ["--no-vacuum", "--protocol=prepared", "--client=8", f"--time={seconds}", "--file=-"]
    report = subprocess.check_output(
        [POSTGRES_BIN / "pgbench", *options, database_url], input=_MOVE, text=True
    )
    return float(re.findall(r"tps = ([\d.]+)", report)[0])
