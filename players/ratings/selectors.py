from players import skill
from players.models import Player, Rating


def shown_rating(player: Player, pool: str) -> int:
    shown = Rating.objects.filter(player=player, pool=pool).values_list("shown", flat=True).first()
    return round(skill.START.mu) if shown is None else int(shown)
