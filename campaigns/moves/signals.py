from django.dispatch import Signal

# A move was rolled with a destination, for the world to remember: `act`, `move` and `to`, its id.
set_out = Signal()
