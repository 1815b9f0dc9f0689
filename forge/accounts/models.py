from django.contrib.auth.models import AbstractUser


class User(AbstractUser):
    """Forge's own user model, so that it can gain fields without a swap."""
