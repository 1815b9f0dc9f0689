from django.db import models


class Tally(models.Model):
    total = models.PositiveIntegerField(default=0)

    objects: models.Manager["Tally"] = models.Manager()

    def __str__(self) -> str:
        return str(self.total)


class Note(models.Model):
    text = models.TextField()

    objects: models.Manager["Note"] = models.Manager()

    def __str__(self) -> str:
        return self.text
