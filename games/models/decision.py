"""The event's append-only history of what organizers decided."""

from django.db import models
from django.utils import timezone

from games.models.draw import Match
from games.models.event import Event


class Decision(models.Model):
    """A decision stands until a later one that stands itself undoes it.

    In `data`, team ids appear only under "teams" and "lineup"; importing an event relies on that.
    """

    class Kind(models.TextChoices):
        DRAW = "draw"
        RESULT = "result"
        CORRECTION = "correction"
        CONFIRMATION = "confirmation"
        KEEP = "keep"
        NO_SHOW = "no_show"
        WITHDRAWAL = "withdrawal"
        LATE_ENTRY = "late_entry"
        SWAP = "swap"
        LOT = "lot"
        RULING = "ruling"
        UNDO = "undo"
        NOTE = "note"  # Housekeeping, which no result depends on.

    event = models.ForeignKey(Event, models.CASCADE, related_name="decisions")
    kind = models.CharField(max_length=12, choices=Kind)
    match = models.ForeignKey(Match, models.SET_NULL, null=True, related_name="decisions")
    data = models.JSONField(default=dict)
    undoes = models.ForeignKey("self", models.CASCADE, null=True, related_name="+")
    summary = models.TextField()
    effects = models.TextField(blank=True)  # Which matches it reseated or annulled.
    reason = models.TextField(blank=True)
    by = models.CharField(max_length=200)
    at = models.DateTimeField(default=timezone.now)

    class Meta:
        ordering = ["pk"]

    def __str__(self) -> str:
        return self.summary
