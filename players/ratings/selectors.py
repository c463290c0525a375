from players import skill
from players.models import Player, Rating


def shown_rating(player: Player, pool: str) -> int:
    mu = Rating.objects.filter(player=player, pool=pool).values_list("mu", flat=True).first()
    return round(skill.START.mu if mu is None else mu)
