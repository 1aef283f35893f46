"""One watcher per process follows the revisions in the database, and feeds every stream."""

import asyncio
import logging
import time
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass, field
from typing import TypeVar

from django.db import DatabaseError, connection
from django.http import Http404

from games.live import pages
from games.live.frames import HEARTBEAT, Frame, Message
from games.live.pages import Subject, Topic

T = TypeVar("T")

PUSH_EVERY = 0.5  # Seconds. Every phone shares one access point.
LOOK_EVERY = 0.1
HEARTBEAT_EVERY = 10

logger = logging.getLogger(__name__)


class Watcher:
    """One open stream. It holds one message at most, so a stalled phone costs no memory."""

    def __init__(self, first: Message) -> None:
        self.waiting: Message | None = first
        self._woken = asyncio.Event()
        self._woken.set()
        self._closed = False

    def offer(self, change: Message, frame: Frame) -> None:
        if change is not HEARTBEAT or self.waiting is None:
            self.waiting = change if self.waiting in (None, HEARTBEAT) else frame.whole
            self._woken.set()

    def close(self) -> None:
        self._closed = True
        self._woken.set()

    async def take(self) -> Message | None:
        """The next message, or None once the stream should end."""
        await self._woken.wait()
        self._woken.clear()
        message, self.waiting = self.waiting, None
        return None if self._closed else message


@dataclass
class Channel:
    subject: Subject
    frame: Frame
    watchers: set[Watcher] = field(default_factory=set)
    sent_at: float = field(default_factory=time.monotonic)

    def send(self, message: Message) -> None:
        self.sent_at = time.monotonic()
        for watcher in self.watchers:
            watcher.offer(message, self.frame)


class Hub:
    def __init__(self) -> None:
        self._channels: dict[Topic, Channel] = {}
        self._thread = ThreadPoolExecutor(1, thread_name_prefix="live")
        self._joining = asyncio.Lock()
        self._task: asyncio.Task[None] | None = None
        self._closed = False

    async def join(self, topic: Topic) -> Watcher:
        """Raises Http404 if there is no such page."""
        async with self._joining:
            subject, revision = await self._run(lambda: pages.locate(topic))
            channel = self._channels.get(topic)
            if channel is None:
                frame = await self._run(lambda: pages.frame(topic, subject, revision))
                channel = self._channels[topic] = Channel(subject, frame)
            elif channel.frame.revision < revision:
                await self._refresh([(topic, channel, revision)])
                self._channels[topic] = channel
        channel.watchers.add(watcher := Watcher(channel.frame.whole))
        if self._closed:
            watcher.close()
        if self._task is None or self._task.done():
            self._task = asyncio.create_task(self._follow())
        return watcher

    def leave(self, topic: Topic, watcher: Watcher) -> None:
        if channel := self._channels.get(topic):
            channel.watchers.discard(watcher)
            if not channel.watchers:
                del self._channels[topic]

    def close(self) -> None:
        self._closed = True
        for channel in self._channels.values():
            for watcher in channel.watchers:
                watcher.close()

    async def _follow(self) -> None:
        while self._channels:
            began = time.monotonic()
            try:
                pushed = await self._look()
            except Exception:  # One bad moment must not freeze every screen in the hall.
                logger.exception("Live pages could not be refreshed")
                pushed = True
            pause = PUSH_EVERY - (time.monotonic() - began) if pushed else LOOK_EVERY
            await asyncio.sleep(max(pause, 0.02))

    async def _look(self) -> bool:
        channels = list(self._channels.items())
        now = await self._run(lambda: pages.revisions({c.subject for _, c in channels}))
        stale = []
        for topic, channel in channels:
            if now.get(channel.subject) != channel.frame.revision:
                stale.append((topic, channel, now.get(channel.subject, 0)))
            elif time.monotonic() - channel.sent_at > HEARTBEAT_EVERY:
                channel.send(HEARTBEAT)
        await self._refresh(stale)
        return bool(stale)

    async def _refresh(self, stale: list[tuple[Topic, Channel, int]]) -> None:
        def render(topic: Topic, channel: Channel, revision: int) -> Frame | None:
            try:
                return pages.frame(topic, channel.subject, revision) if revision else None
            except Http404:
                return None
            except DatabaseError:
                raise
            except Exception:  # One broken page must not hold up the others.
                logger.exception("%s could not be rendered", topic)
                return None

        frames = await self._run(lambda: [render(*item) for item in stale]) if stale else []
        for (_, channel, _), frame in zip(stale, frames, strict=True):
            if frame is None:  # Gone, or broken: its pages fall back to polling.
                for watcher in channel.watchers:
                    watcher.close()
            elif frame.revision > channel.frame.revision:
                change, channel.frame = frame.since(channel.frame), frame
                channel.send(change)

    async def _run(self, work: Callable[[], T]) -> T:
        def reconnecting() -> T:
            try:
                return work()
            except DatabaseError:
                connection.close()
                raise

        return await asyncio.get_running_loop().run_in_executor(self._thread, reconnecting)
