"""Every operation, by its method and path, in the order that the docs show them."""

from bergen_api.openapi.operations import accounts, history, lobby, play, service, standings

_GROUPS = [
    ("accounts", "Get a token, and look after your account.", accounts.OPERATIONS),
    ("lobby", "Start, find, join and leave matches.", lobby.OPERATIONS),
    ("play", "Follow a match and move in it.", play.OPERATIONS),
    ("history", "Replays, reviews and records of finished matches.", history.OPERATIONS),
    ("standings", "Players, their stats and ratings, and leaderboards.", standings.OPERATIONS),
    ("service", "What this service offers, and whether it is well.", service.OPERATIONS),
]

TAGS = [{"name": tag, "description": description} for tag, description, _ in _GROUPS]
OPERATIONS = {route: operation for _, _, group in _GROUPS for route, operation in group.items()}
TAG_OF = {route: tag for tag, _, group in _GROUPS for route in group}
