"""What other apps may want to hear of. Each is sent inside the change's transaction."""

from django.dispatch import Signal

# With `player`, who is locked.
guest_signed_up = Signal()
