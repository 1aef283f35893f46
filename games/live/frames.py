"""A rendered live region, and the message that turns an older one into it.

A message has a line per change: `* HTML` replaces the region, `7 HTML` its piece number 7.
"""

import re
import zlib
from dataclasses import dataclass
from functools import cached_property

PIECE_START, PIECE_END = "<!--[-->", "<!--]-->"
_PIECE = re.compile(f"{re.escape(PIECE_START)}(.*?){re.escape(PIECE_END)}")

GZIP_HEADER = b"\x1f\x8b\x08\0\0\0\0\0\0\xff"


@dataclass(frozen=True)
class Message:
    plain: bytes

    @cached_property
    def deflated(self) -> bytes:
        """Self-contained blocks, so that one compression serves every watcher's gzip stream."""
        packer = zlib.compressobj(wbits=-zlib.MAX_WBITS)
        return packer.compress(self.plain) + packer.flush(zlib.Z_FULL_FLUSH)


HEARTBEAT = Message(b"event: alive\ndata: .\n\n")


@dataclass(frozen=True)
class Frame:
    revision: int
    skeleton: list[str]
    pieces: list[str]

    @classmethod
    def of(cls, revision: int, html: str) -> "Frame":
        parts = _PIECE.split(re.sub(r"[\r\n]\s*", " ", html.strip()))
        return cls(revision, parts[::2], parts[1::2])

    @cached_property
    def whole(self) -> Message:
        parts = zip(self.skeleton, [*self.pieces, ""], strict=True)
        return self._message(["* " + "".join(around + piece for around, piece in parts)])

    def since(self, older: "Frame") -> Message:
        if older.skeleton != self.skeleton:
            return self.whole
        pairs = enumerate(zip(older.pieces, self.pieces, strict=True))
        return self._message([f"{n} {new}" for n, (old, new) in pairs if old != new] or ["="])

    def _message(self, lines: list[str]) -> Message:
        data = "".join(f"data: {line}\n" for line in lines)
        return Message(f"id: {self.revision}\n{data}\n".encode())
