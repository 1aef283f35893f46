"""Hashed, compressed static files."""

from whitenoise.storage import CompressedManifestStaticFilesStorage as Base


class StaticFiles(Base):  # type: ignore[misc]
    """Also hashes the names in our own scripts' imports, leaving bundled libraries alone."""

    patterns = (
        *Base.patterns,
        (
            "games/*.js",
            ((r'(?P<matched>from "(?P<url>\.[^"]+)";)', 'from "%(url)s";'),),
        ),
    )
