"""Random names for things."""

import secrets

from django.utils.crypto import get_random_string

_UNMISTAKABLE = "23456789abcdefghjkmnpqrstuvwxyz"


def new_id() -> str:
    return get_random_string(10, _UNMISTAKABLE)


def new_code() -> str:
    return get_random_string(6, _UNMISTAKABLE.upper())


def new_secret() -> str:
    return secrets.token_urlsafe(18)


def new_seed() -> int:
    return secrets.randbelow(10**9)
