"""A game: frozen rules and seats, and the append-only log of what was seen."""

from django.conf import settings
from django.db import models
from django.db.models import Q
from django.utils import timezone

from games.models.codes import new_id, new_secret
from games.models.decision import Decision
from games.models.draw import Match
from games.models.event import MAX_NAME, Event, Table, Team


class Game(models.Model):
    """A quick game has no event and no match."""

    id = models.CharField(primary_key=True, max_length=16, default=new_id)
    secret = models.CharField(max_length=40, unique=True, default=new_secret)
    owner = models.ForeignKey(settings.AUTH_USER_MODEL, models.SET_NULL, null=True)
    event = models.ForeignKey(Event, models.CASCADE, null=True, related_name="games")
    match = models.ForeignKey(Match, models.CASCADE, null=True, related_name="games")
    number = models.PositiveSmallIntegerField(default=1)  # Within its match.
    table = models.ForeignKey(Table, models.SET_NULL, null=True, related_name="games")
    rules = models.JSONField()
    first_dealer = models.PositiveSmallIntegerField()
    started_at = models.DateTimeField(default=timezone.now)
    annulled = models.BooleanField(default=False)
    annulled_by = models.ForeignKey(Decision, models.SET_NULL, null=True, related_name="annulled")
    revision = models.PositiveIntegerField(default=1)

    # Caches of the log, so that reading an event replays nothing.
    scores = models.JSONField(default=list)
    hands = models.PositiveSmallIntegerField(default=0)
    has_play = models.BooleanField(default=False)
    winner = models.PositiveSmallIntegerField(null=True)
    margin = models.PositiveSmallIntegerField(default=0)
    finished_at = models.DateTimeField(null=True)
    unconfirmed = models.BooleanField(default=False)
    tally = models.JSONField(default=dict)

    class Meta:
        constraints = [
            models.CheckConstraint(
                condition=Q(event=None, match=None) | Q(event__isnull=False, match__isnull=False),
                name="match_games_have_an_event",
            ),
            models.UniqueConstraint(
                fields=["match", "number"], condition=Q(annulled=False), name="one_game_per_number"
            ),
        ]

    def __str__(self) -> str:
        return f"Game {self.pk}"

    @property
    def status(self) -> str:
        return "annulled" if self.annulled else "finished" if self.finished_at else "playing"


class Side(models.Model):
    """A team at the table, under the names that it played with."""

    game = models.ForeignKey(Game, models.CASCADE, related_name="sides", db_index=False)
    position = models.PositiveSmallIntegerField()
    team = models.ForeignKey(Team, models.CASCADE, null=True, related_name="sides")
    name = models.CharField(max_length=MAX_NAME)
    players = models.JSONField(default=list)

    class Meta:
        ordering = ["position"]
        constraints = [
            models.UniqueConstraint(fields=["game", "position"], name="one_side_per_position"),
            models.UniqueConstraint(fields=["game", "team"], name="one_side_per_team"),
        ]

    def __str__(self) -> str:
        return self.name


class Entry(models.Model):
    game = models.ForeignKey(Game, models.CASCADE, related_name="entries", db_index=False)
    position = models.PositiveSmallIntegerField()
    key = models.CharField(max_length=64)
    body = models.JSONField()
    at = models.DateTimeField(default=timezone.now)
    player_phone = models.CharField(max_length=40, blank=True)  # Set where players keep score.
    decision = models.ForeignKey(Decision, models.SET_NULL, null=True, related_name="entries")

    class Meta:
        ordering = ["position"]
        constraints = [
            models.UniqueConstraint(fields=["game", "key"], name="one_entry_per_key"),
            models.UniqueConstraint(fields=["game", "position"], name="one_entry_per_position"),
        ]

    def __str__(self) -> str:
        return self.key
