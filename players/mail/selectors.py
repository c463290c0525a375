from players.models import EmailAddress, Player


def email_address_of(player: Player) -> EmailAddress | None:
    return EmailAddress.objects.filter(player=player).first()
