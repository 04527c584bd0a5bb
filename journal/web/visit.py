"""A request to one campaign, from a seat or from a guest.

To add a page, write a plain function from a `Visit` to a response, and route to it through `seated`:

    def sheet(visit: Visit) -> Response:
        return visit.page("seat/sheet.html", {"panels": ...})

    ROUTES = [Route("/{slug}/seat", seated(sheet))]

It runs in a thread of its own. Read the campaign through `visit.view` alone. Refused and Fault become replies.
"""

import asyncio
import os
from collections.abc import Awaitable, Callable, Sequence
from functools import cached_property
from typing import Any
from urllib.parse import quote

from msgspec.structs import replace
from starlette.concurrency import run_in_threadpool
from starlette.requests import ClientDisconnect, Request
from starlette.responses import HTMLResponse, RedirectResponse, Response

from journal.campaign.cache import digest
from journal.campaign.secrets.replay import SET_ASIDE
from journal.campaign.storage.session_files import SECRET
from journal.campaign.storage.workspace import Campaign
from journal.log.comments import without_comments
from journal.log.problems import Problem
from journal.site.context import to_bytes
from journal.site.theme import Theme
from journal.web.errors import ON_THE_TERMINAL, TROUBLES, Denied, for_a_browser, problems_of
from journal.web.limits import BODY_SECONDS, MAX_BODY, MAX_FORM, Limits
from journal.web.live import LiveCampaign
from journal.web.preview import Preview
from journal.web.responses import problems_response
from journal.web.seat_view import GUEST, SeatView
from journal.web.seating import Seat

Endpoint = Callable[[Request], Awaitable[Response]]

_COOKIE_DAYS = 365
_HOSTS_TROUBLE = Problem("error", "Something in the host’s files stands in the way.", "Ask the GM.", code="host")


class Visit:
    def __init__(self, request: Request) -> None:
        self.request = request
        self.preview: Preview = request.app.state.preview
        self.limits: Limits = request.app.state.limits
        self.body = b""
        live = self.preview.live.get(request.path_params["slug"])
        if live is None:
            raise Denied(404, "no-campaign", "No such campaign is served here.", "Check the address.")
        self.live: LiveCampaign = live
        # The campaign's address, with both slashes.
        self.base = f"/{quote(os.fsencode(self.campaign.slug))}/"
        # Browsers send a cookie to every port of a machine, so each campaign has its own name.
        self.cookie = f"seat-{digest(os.fsencode(self.campaign.folder)).hex()[:12]}"
        scheme, _, bearer = request.headers.get("authorization", "").partition(" ")
        self.has_bearer = scheme.lower() == "bearer"
        self.token = bearer.strip() if self.has_bearer else request.cookies.get(self.cookie, "")
        self.holder: Seat | None = live.seating.holder(self.token) if self.token else None

    @property
    def campaign(self) -> Campaign:
        return self.live.campaign

    @property
    def seat(self) -> Seat:
        return self.require_seat()

    def require_seat(self) -> Seat:
        if self.holder is None:
            raise Denied(401, "no-seat", "You have no seat here.", "Scan the table’s code to join.")
        return self.holder

    @property
    def asker(self) -> object:
        """Whom the limits count."""
        return (self.campaign.slug, self.holder.name) if self.holder else address_of(self.request)

    @cached_property
    def view(self) -> SeatView:
        """The campaign as it stands, and as this seat may see it. Raises Refused while the logs hold an error."""
        return self.live.now().present.view(self.holder.actor if self.holder else GUEST)

    @property
    def theme(self) -> Theme:
        state = self.live.last.present.state if self.live.last else None
        return Theme.of(self.campaign, files=self.preview.theme_files, state=state)

    def page(self, template: str, values: dict[str, Any], status: int = 200) -> Response:
        """The template also receives `base` and `api`, the addresses of the campaign's site and its API."""
        html = self.theme.render(template, {"base": self.base, "api": f"/api{self.base}"} | values)
        return HTMLResponse(to_bytes(html), status)

    def redirect(self, page: str, token: str = "") -> Response:
        """With a token, the browser keeps it as its cookie."""
        response = RedirectResponse(self.base + page, 303)
        if token:
            headers = self.request.headers
            is_https = headers.get("x-forwarded-proto") == "https" or headers.get("origin", "").startswith("https:")
            response.set_cookie(self.cookie, token, _COOKIE_DAYS * 86400, httponly=True, secure=is_https)
        return response

    async def read_body(self, most: int) -> None:
        too_large = Denied(413, "too-large", f"A request may hold {most:,} bytes at most.", "Send less at once.")
        length, chunks, size = self.request.headers.get("content-length", ""), [], 0
        if length.isdecimal() and int(length) > most:
            raise too_large
        try:
            async with asyncio.timeout(BODY_SECONDS):
                async for chunk in self.request.stream():
                    if (size := size + len(chunk)) > most:
                        raise too_large
                    chunks.append(chunk)
        except (TimeoutError, ClientDisconnect):
            raise Denied(408, "too-slow", "The request did not arrive whole.", "Send it again.") from None
        self.body = b"".join(chunks)

    def problems(self, problems: Sequence[Problem]) -> list[Problem]:
        """As this seat may see them."""
        shown = list(map(self._problem, problems))
        return [problem for index, problem in enumerate(shown) if problem not in shown[:index]]

    def _problem(self, problem: Problem) -> Problem:
        actor = self.holder.actor if self.holder else GUEST
        if problem.code == "upload":
            return replace(problem, file="")
        if problem.file and not actor.is_gm:
            return _HOSTS_TROUBLE
        shown = replace(for_a_browser(problem, self.campaign.root), source="")
        if problem.file and (problem.session == SECRET or shown.file == "secrets.yaml"):
            fault = "The secret log has an error." if problem.line and problem.code != SET_ASIDE else problem.fault
            return replace(shown, fault=fault, remedy="`journal secrets` on the host shows it.")
        if self.live.last is None and not actor.is_gm and problem.code not in ("usage", "forbidden"):
            return replace(_HOSTS_TROUBLE, remedy=ON_THE_TERMINAL)
        words = self.live.last.present.view(actor).words if self.live.last else str
        return replace(shown, fault=words(without_comments(shown.fault)), remedy=words(without_comments(shown.remedy)))

    def respond(self, handler: "Callable[[Visit], Response]") -> Response:
        try:
            return handler(self)
        except TROUBLES as error:
            problems = problems_of(error)
            status = 403 if problems[0].code == "forbidden" else 422
            return problems_response(self.request.scope, status, self.problems(problems))


def address_of(request: Request) -> str:
    return request.client.host if request.client else ""


def seated(handler: Callable[[Visit], Response], *, gm: bool = False) -> Endpoint:
    """Without a seat, a browser that asks for a page is sent to join, and anything else gets 401."""

    async def endpoint(request: Request) -> Response:
        visit = Visit(request)
        is_page = "text/html" in request.headers.get("accept", "") and not request.url.path.startswith("/api/")
        if visit.holder is None and is_page and request.method == "GET":
            return visit.redirect("join")
        if not visit.seat.is_gm and gm:
            raise Denied(403, "forbidden", "Only the GM may do this.", "Ask the GM.")
        visit.limits.reads.spend(visit.asker)
        await visit.read_body(MAX_BODY)
        return await run_in_threadpool(visit.respond, handler)

    return endpoint


def for_anyone(handler: Callable[[Visit], Response]) -> Endpoint:
    async def endpoint(request: Request) -> Response:
        visit = Visit(request)
        visit.limits.guests.spend(visit.asker)
        await visit.read_body(MAX_FORM)
        async with visit.limits.guest_threads:
            return await run_in_threadpool(visit.respond, handler)

    return endpoint
