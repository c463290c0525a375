from django.dispatch import Signal

# Sent with the `blocker` and the `blocked`, once the block has committed.
player_blocked = Signal()
