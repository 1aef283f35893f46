"""An event, its people and its tables."""

from django.conf import settings
from django.db import models
from django.utils import timezone

MAX_NAME = 80
MAX_TABLES = 512


class Event(models.Model):
    class Status(models.TextChoices):
        DRAFT = "draft"
        RUNNING = "running"
        FINISHED = "finished"

    slug = models.SlugField(unique=True, max_length=100)
    name = models.CharField(max_length=MAX_NAME)
    rules = models.JSONField()
    organizers = models.ManyToManyField(settings.AUTH_USER_MODEL, related_name="events")
    minutes_per_game = models.PositiveSmallIntegerField(default=15)
    minutes_available = models.PositiveSmallIntegerField(default=180)
    calls_matches = models.BooleanField(default=True)
    created_at = models.DateTimeField(default=timezone.now)
    revision = models.PositiveIntegerField(default=1)
    status = models.CharField(max_length=10, choices=Status, default=Status.DRAFT)  # A cache.

    class Meta:
        ordering = ["-created_at"]

    def __str__(self) -> str:
        return self.name


class Team(models.Model):
    event = models.ForeignKey(Event, models.CASCADE, related_name="teams")
    name = models.CharField(max_length=MAX_NAME)
    folded_name = models.TextField()
    players = models.JSONField(default=list)
    checked_in = models.BooleanField(default=True)
    # The sign-up row as first imported, so that importing again skips a team renamed since.
    fingerprint = models.TextField(blank=True)

    class Meta:
        ordering = ["pk"]
        constraints = [
            models.UniqueConstraint(fields=["event", "folded_name"], name="one_team_per_name")
        ]

    def __str__(self) -> str:
        return self.name


class Solo(models.Model):
    """A player who has no partner yet."""

    event = models.ForeignKey(Event, models.CASCADE, related_name="solos")
    name = models.CharField(max_length=MAX_NAME)

    class Meta:
        ordering = ["pk"]

    def __str__(self) -> str:
        return self.name


class Table(models.Model):
    event = models.ForeignKey(Event, models.CASCADE, related_name="tables")
    number = models.PositiveSmallIntegerField()
    closed = models.BooleanField(default=False)
    self_scored = models.BooleanField(default=False)
    match = models.OneToOneField("Match", models.SET_NULL, null=True, related_name="table")
    called_at = models.DateTimeField(null=True)
    heard_at = models.DateTimeField(null=True)  # When a phone scoring here last asked for news.

    class Meta:
        ordering = ["number"]
        constraints = [
            models.UniqueConstraint(fields=["event", "number"], name="one_table_per_number")
        ]

    def __str__(self) -> str:
        return f"Table {self.number}"
