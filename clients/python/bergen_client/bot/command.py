"""The command line."""

import argparse
import logging
import math
import os
import signal
import sys
from contextlib import ExitStack, suppress

from bergen_client.bot.filters import Filters
from bergen_client.bot.lobby import Lobby, Seek
from bergen_client.bot.running import Bot
from bergen_client.bot.thinking import NoMove, Thinkers
from bergen_client.client import Client
from bergen_client.errors import BergenError

log = logging.getLogger(__name__)

# The lobby is tried again and again anyway, and a bot that is stopping should not linger.
_PATIENCE_SECONDS = 5


def main() -> None:
    parser = _parser()
    options = parser.parse_args()
    logging.basicConfig(format="%(asctime)s %(levelname)s %(message)s")
    logging.getLogger("bergen_client").setLevel(logging.INFO)
    signal.signal(signal.SIGTERM, lambda *_: sys.exit())
    if not (token := os.environ.get("BERGEN_TOKEN", "").strip()):
        parser.error("set BERGEN_TOKEN to the token of the bot's account")
    try:
        bergen = Client(options.url, token, patience=_PATIENCE_SECONDS)
    except ValueError as error:
        parser.error(str(error))
    try:
        with suppress(KeyboardInterrupt):
            _run(bergen, options, parser)
    except NoMove as why:
        sys.exit(f"{options.function} {why}")
    except BergenError as error:
        sys.exit(str(error))


def _run(bergen: Client, options: argparse.Namespace, parser: argparse.ArgumentParser) -> None:
    me, menu = bergen.get_me(), bergen.get_rules()
    if not me.bot and (options.seek or options.tournaments):
        parser.error(f'{me.username} is a person\'s account: sign up with "bot": true')
    levels = [one.level for one in menu.levels]
    if options.level not in levels:
        parser.error(f"--level takes one of {', '.join(levels)}")
    if not menu.presets.keys() >= set(options.preset):
        parser.error(f"--preset takes any of {', '.join(menu.presets)}")
    filters = Filters(
        hosts=options.hosts,
        opponents=options.opponents,
        rated=options.rated,
        presets=options.preset,
        seats=options.seats,
        min_turn_seconds=options.min_turn_seconds,
        max_turn_seconds=options.max_turn_seconds,
        preset_options=menu.presets,
    )
    seek = Seek(options.seek_seconds, options.level) if options.seek else None
    lobby = Lobby(bergen, filters, options.matches, seek, options.tournaments)
    with ExitStack() as leaving:
        thinkers = Thinkers(options.function, options.matches, options.think_seconds)
        leaving.callback(thinkers.close)
        thinkers.check()
        # Asked for by name, since a token without the scope `play` would be sent no match.
        bergen.get_inbox()
        leaving.callback(lobby.withdraw)
        log.info("Online as %s.", me.username)
        Bot(bergen.socket(), lobby, thinkers, options.matches).run()


def _parser() -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(
        prog="bergen-bot",
        description="Play on a Bergen service, as the account whose token is in BERGEN_TOKEN.",
    )
    add = parser.add_argument
    add("function", type=_function, help="module:function, as `bergen arena` takes it")
    add("--url", default="http://127.0.0.1:8000", help="the service (default %(default)s)")
    add("--matches", type=_count, default=5, metavar="N", help="at once (default %(default)s)")
    add(
        "--think-seconds",
        type=_seconds,
        default=10,
        metavar="S",
        help="the most that the function gets for a move (default %(default)s)",
    )
    add("--seek", action="store_true", help="look for other bots, or else play the computer")
    add(
        "--seek-seconds",
        type=_seconds,
        default=10,
        metavar="S",
        help="how long to wait for a bot before playing the computer (default %(default)s)",
    )
    add("--level", type=str.lower, default="medium", help="the computer's (default %(default)s)")
    add("--tournaments", action="store_true", help="enter public tournaments that admit bots")

    filters = parser.add_argument_group("which invitations and tournaments to accept")
    add = filters.add_argument
    add("--from", dest="hosts", action="append", default=[], metavar="NAME", help="repeatable")
    add("--opponents", choices=["people", "bots"], help="for invitations only")
    rating = filters.add_mutually_exclusive_group()
    rating.add_argument("--rated", action="store_const", const=True)
    rating.add_argument("--unrated", dest="rated", action="store_const", const=False)
    add("--preset", type=str.lower, action="append", default=[], help="unaltered; repeatable")
    add("--seats", type=int, choices=[2, 3, 4], action="append", default=[], help="repeatable")
    add("--min-turn-seconds", type=_count, metavar="S")
    add("--max-turn-seconds", type=_count, metavar="S", help="also declines a match with no clock")
    return parser


def _function(text: str) -> str:
    if not all(text.partition(":")):
        raise argparse.ArgumentTypeError(f"{text!r} is not module:function, such as mybot:choose")
    return text


def _count(text: str) -> int:
    if not text.isdecimal() or int(text) < 1:
        raise argparse.ArgumentTypeError(f"{text!r} is not a whole number above 0")
    return int(text)


def _seconds(text: str) -> float:
    with suppress(ValueError):
        if 0 < float(text) < math.inf:
            return float(text)
    raise argparse.ArgumentTypeError(f"{text!r} is not a number of seconds above 0")
