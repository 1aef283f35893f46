"""The data folder, and the secret key kept in it."""

import os
import secrets
import tempfile
from pathlib import Path

from django.core.exceptions import ImproperlyConfigured
from filelock import FileLock
from platformdirs import user_data_path


def open_data_dir() -> Path:
    chosen = os.environ.get("KEMPS_DATA_DIR") or user_data_path("kemps", appauthor=False)
    folder = Path(chosen).expanduser().absolute()
    try:
        folder.mkdir(mode=0o700, parents=True, exist_ok=True)  # It holds the secret links.
        (folder / "static").mkdir(exist_ok=True)
        tempfile.TemporaryFile(dir=folder).close()
    except OSError as error:
        raise ImproperlyConfigured(
            f"Kemps can't write to its data folder {folder} ({error.strerror}). "
            "Set KEMPS_DATA_DIR to a folder that you can write to."
        ) from None
    return folder


def stored_secret_key(path: Path) -> str:
    """Made once, so that sign-ins and referees' cookies outlive a restart."""
    with FileLock(path.with_suffix(".lock")):
        if not path.exists() or not path.stat().st_size:
            path.touch(mode=0o600)
            path.write_text(secrets.token_urlsafe(48))
        return path.read_text().strip()
