"""The named types of answers. Those of requests are made from the real forms."""

from bergen_api.openapi.types import events, history, matches, players, rules, service, tiles, words

TYPES = {
    **matches.TYPES,
    **events.TYPES,
    **tiles.TYPES,
    **rules.TYPES,
    **history.TYPES,
    **players.TYPES,
    **service.TYPES,
    **words.TYPES,
}
