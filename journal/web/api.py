"""The routes under `/api/SLUG/`. docs/api.md describes them."""

import asyncio
import time
from collections.abc import AsyncIterator, Callable
from contextlib import suppress

from starlette.concurrency import run_in_threadpool
from starlette.requests import Request
from starlette.responses import Response
from starlette.routing import Route

from journal.campaign.cache import digest
from journal.campaign.storage.session_files import SECRET
from journal.web.commanding import answer, read_request
from journal.web.errors import TROUBLES, Denied
from journal.web.feed import Logged, after
from journal.web.limits import MAX_BODY_WITH_FILE
from journal.web.live import Now
from journal.web.responses import HEARTBEAT, JSON, PING, EventStream, json_response, to_json
from journal.web.visit import Endpoint, Visit, seated

# A large request counts as one more for each of these.
_BYTES_PER_REQUEST = 50_000


def writing(handler: Callable[[Visit], Response]) -> Endpoint:
    """As `seated`, for a POST of JSON that may hold a file. One seat's take turns."""

    def write(visit: Visit) -> Response:
        response = handler(visit)
        # The write is done, so nothing that goes wrong now may pass for its failure.
        with suppress(*TROUBLES):
            visit.live.now()
        return response

    async def endpoint(request: Request) -> Response:
        visit = Visit(request)
        actor, length = visit.seat.actor, request.headers.get("content-length", "")
        # No other site can make a browser send this type unasked.
        if not visit.has_bearer and not request.headers.get("content-type", "").startswith(JSON):
            raise Denied(403, "cross-site", "This request is not marked as JSON.", f"Send `Content-Type: {JSON}`.")
        size = int(length) if length.isdecimal() and int(length) <= MAX_BODY_WITH_FILE else 0
        visit.limits.reads.spend(visit.asker, 1 + size // _BYTES_PER_REQUEST)
        await visit.read_body(MAX_BODY_WITH_FILE)
        turns: dict[object, asyncio.Lock] = request.app.state.turns
        # One thread for each seat at most, so that writes which wait for a terminal's lock hold up nobody else.
        async with turns.setdefault((visit.campaign.slug, actor), asyncio.Lock()):
            return await run_in_threadpool(visit.respond, write)

    return endpoint


def commands(visit: Visit) -> Response:
    return Response(answer(visit, read_request(visit.body)), media_type=JSON)


def state(visit: Visit) -> Response:
    view = visit.view
    own = [{"id": beat.id, "type": beat.type, **beat.fields} for beat in view.shared_with(view.actor.player)]
    return json_response(view.status() | ({"secrets": own} if own else {}))


async def stream(request: Request) -> Response:
    visit = Visit(request)
    visit.require_seat()
    visit.limits.reads.spend(visit.asker)
    with suppress(*TROUBLES):
        await run_in_threadpool(visit.live.now)
    return EventStream(_messages(_Reader(visit)), visit.limits.seat_streams.held(visit.asker))


class _Reader:
    """One open stream, and how far it has got."""

    def __init__(self, visit: Visit) -> None:
        self.visit = visit
        self.wants_changes = "changes" in visit.request.query_params
        self._last = visit.request.headers.get("last-event-id") or visit.request.query_params.get("after")
        self._seen: Now | None = None
        self._stamp = ""
        if self._last is None and (now := visit.live.last):
            self._last = next((one.entry.id for one in reversed(self._visible(now))), "0")
            self.opening = f"retry: 1000\nid: {self._last}\n\n".encode()
        else:
            self.opening = b"retry: 1000\n\n"

    def _visible(self, now: Now) -> list[Logged]:
        actor = self.visit.seat.actor
        return [one for one in now.entries if one.is_seen_by(actor)]

    @property
    def is_behind(self) -> bool:
        return self.visit.live.last is not self._seen

    def news(self) -> bytes:
        now, messages = self.visit.live.last, []
        if now and now is not self._seen:
            view = now.present.view(self.visit.seat.actor)
            for one in after(self._visible(now), self._last or "0"):
                values = one.secret_values(view.actor) if one.session == SECRET else view.entry(one.values)
                messages.append(b"id: %b\ndata: %b\n\n" % (one.entry.id.encode(errors="replace"), to_json(values)))
                self._last = one.entry.id
            self._seen = now
        if self.wants_changes and (stamp := self._change_stamp(now)) != self._stamp:
            messages.append(b"event: change\ndata: %b\n\n" % to_json({"stamp": stamp}))
            self._stamp = stamp
        return b"".join(messages)

    def _change_stamp(self, now: Now | None) -> str:
        """A player's does not move with the others' seats, nor with secrets that they do not know."""
        live = self.visit.live
        seats = to_json(live.seating.roster()) if self.visit.seat.is_gm else b""
        position = ascii((self._last, live.is_sound, self.visit.seat.is_confirmed)).encode()
        return digest(now.present.key if now else b"", position, live.pending, seats).hex()


async def _messages(reader: _Reader) -> AsyncIterator[bytes]:
    visit, sent = reader.visit, time.monotonic()
    yield reader.opening
    async for _ in visit.preview.changes.each():
        visit.holder = visit.live.seating.holder(visit.token)
        if visit.holder is None:
            return
        news = await run_in_threadpool(reader.news) if reader.is_behind else reader.news()
        if news or time.monotonic() - sent >= HEARTBEAT - 1:
            yield news or (PING if reader.wants_changes else b":\n\n")
            sent = time.monotonic()


ROUTES = [
    Route("/api/{slug}/commands", writing(commands), methods=["POST"]),
    Route("/api/{slug}/state", seated(state)),
    Route("/api/{slug}/stream", stream),
]
