"""What can still change about an event's format once play has begun."""

from dataclasses import replace
from typing import Any

from django import forms

from games.brackets.plans import MAX_TEAMS, Format, Plan
from games.forms.base import Form
from games.forms.setup import PLAYOFFS, SetupForm, playoff_plan
from games.queries.events import EventState

_PLAYOFF_FIELDS = ("playoff", "playoff_best_of", "grand_final", "third_place")


class PlanForm(Form):
    rounds = forms.IntegerField(label="Swiss rounds in all", min_value=1, max_value=MAX_TEAMS)
    playoff = forms.ChoiceField(choices={"": "No playoff"} | PLAYOFFS, required=False)
    advance = forms.IntegerField(
        label="Teams that go on", min_value=1, max_value=MAX_TEAMS, required=False
    )
    playoff_best_of = SetupForm.base_fields["playoff_best_of"]
    grand_final = SetupForm.base_fields["grand_final"]
    third_place = SetupForm.base_fields["third_place"]

    def __init__(self, data: Any, *, state: EventState) -> None:
        stage = state.stages[-1]
        self.earlier, self.present = state.plans[: stage.number - 1], stage.plan
        self.later = state.plans[stage.number :]
        super().__init__(data, initial={"rounds": stage.plan.rounds, "advance": stage.plan.advance})
        if stage.plan.format is Format.SWISS:
            self.fields["rounds"].help_text = f"{stage.rounds_drawn} paired so far."
        else:
            del self.fields["rounds"]
        if stage.plan.groups > 1:
            self.fields["advance"].help_text = "From each group."
        for plan in self.later:
            if plan.is_knockout:
                values = plan.format.value, plan.best_of, plan.grand_final, plan.third_place
                self.initial = {**self.initial, **dict(zip(_PLAYOFF_FIELDS, values, strict=True))}
        if not all(plan.is_knockout for plan in self.later):  # Stages set through the API stay.
            for name in _PLAYOFF_FIELDS:
                del self.fields[name]

    def plans(self) -> list[Plan]:
        values, later = self.cleaned_data, self.later
        if "playoff" in self.fields:
            later = [playoff_plan(values)] if values["playoff"] else []
        advance = values["advance"] if later else None
        rounds = values.get("rounds", self.present.rounds)
        return [*self.earlier, replace(self.present, rounds=rounds, advance=advance), *later]
