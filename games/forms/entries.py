"""An entry as JSON, from the API or a phone's outbox, or from a plain HTML form.

Phones keep unsent entries in this shape, so every later version must accept it.
"""

from typing import Annotated, Any, Literal

from django.http import QueryDict
from pydantic import BaseModel, ConfigDict, Field, StrictBool, TypeAdapter, ValidationError

from games.rules.entries import Entry, read_entry
from games.services.errors import Invalid, refusals
from games.services.names import clean_reason
from games.services.writing import Downstream

Key = Annotated[str, Field(pattern=r"^[A-Za-z0-9_-]{1,64}$")]
Index = Annotated[int, Field(strict=True, ge=0, le=99)]
SeatKey = Annotated[str, Field(pattern=r"^(0|[1-9][0-9]?)$")]
CardText = Annotated[str, Field(max_length=400)]


class Strict(BaseModel):
    """A misspelt field is an error, never a silent default."""

    model_config = ConfigDict(extra="forbid")


class BaseEntry(Strict):
    key: Key
    after: Key | None
    replaces: Key | None = None
    downstream: Downstream | None = None

    def entry(self) -> Entry:
        data = self.model_dump()
        if "reason" in data:
            data["reason"] = clean_reason(data["reason"])
        with refusals():
            return read_entry(self.key, data)


class CallEntry(BaseEntry):
    kind: Literal["call"]
    call: Literal["kemps", "stop", "double_kemps", "double_stop"]
    caller: Index
    accused: Index | None = None
    shown: dict[SeatKey, CardText] | None = None
    right: StrictBool | None = None
    swept: CardText | None = None
    miscount: StrictBool | None = None


class NoCallEntry(BaseEntry):
    kind: Literal["real_deal", "redeal"]


class FoulEntry(BaseEntry):
    kind: Literal["warning", "penalty", "forfeit"]
    team: Index
    reason: str


class DealerEntry(BaseEntry):
    kind: Literal["dealer"]
    seat: Index


class UndoEntry(BaseEntry):
    kind: Literal["undo"]
    target: Key


AnyEntry = Annotated[
    CallEntry | NoCallEntry | FoulEntry | DealerEntry | UndoEntry, Field(discriminator="kind")
]
_ANY_ENTRY: TypeAdapter[BaseEntry] = TypeAdapter(AnyEntry)


def describe_errors(errors: list[Any]) -> str:
    def one(error: Any) -> str:
        where = ".".join(str(part) for part in error["loc"] if part not in ("body", "payload"))
        said = "Input should be an object" if error["type"] == "model_type" else error["msg"]
        return f"{where[:100] or 'The request'}: {said[:200]}"

    return ("; ".join(map(one, errors[:3])) + ".").encode(errors="replace").decode()


def entry_from_json(body: bytes) -> BaseEntry:
    try:
        return _ANY_ENTRY.validate_json(body)
    except ValidationError as error:
        raise Invalid("malformed", describe_errors(error.errors())) from None


def entry_from_form(post: QueryDict) -> BaseEntry:
    data: dict[str, Any] = {"after": None}
    for name, value in post.dict().items():
        if not value or name == "csrfmiddlewaretoken":
            continue
        if name.startswith("shown-"):
            data.setdefault("shown", {})[name.removeprefix("shown-")] = value
        elif name in ("right", "miscount"):
            data[name] = value == "true"
        else:
            numeric = name in ("caller", "accused", "team", "seat") and str(value).isdecimal()
            data[name] = int(str(value)[:9]) if numeric else value
    try:
        return _ANY_ENTRY.validate_python(data)
    except ValidationError as error:
        raise Invalid("malformed", describe_errors(error.errors())) from None
