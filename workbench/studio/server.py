"""The studio on loopback: one page, one address to ask at, and the guards on both."""

import json
import os
import secrets
import socket
from collections.abc import AsyncIterator, Awaitable, Callable
from contextlib import asynccontextmanager, suppress
from typing import Any

import anyio
import uvicorn
from anyio import to_process, to_thread
from pydantic_core import from_json
from starlette.applications import Starlette
from starlette.requests import ClientDisconnect, Request
from starlette.responses import HTMLResponse, PlainTextResponse, Response
from starlette.routing import Route

from workbench import disk, records
from workbench.errors import Unreadable, WorkbenchError
from workbench.folder import Folder
from workbench.puzzle import limits
from workbench.records import Record
from workbench.studio import desk
from workbench.studio.page import page

HOST = "127.0.0.1"
PORT = 8642  # the same each time, so that the browser still has what a stopped server never got
MOST_BYTES = 6 * limits.FILE_BYTES  # a file and its form, with JSON's escapes
_WORKERS = 8
_GRACE = 1.0  # seconds: a worker that ends within them is kept, since a new one starts slowly
_HEADERS = {
    "Cache-Control": "no-store",
    "Referrer-Policy": "same-origin",
    "X-Content-Type-Options": "nosniff",
    "X-Frame-Options": "DENY",
}

Handler = Callable[[Request], Awaitable[Response]]


class Studio:
    """It listens from the moment that it is made, so its address can be opened at once."""

    def __init__(self, folder: Folder, port: int | None = None) -> None:
        self._folder, self._socket = folder, _listening(port)
        self._token = secrets.token_urlsafe(24)
        self._host = f"{HOST}:{self._socket.getsockname()[1]}"
        self.address = f"http://{self._host}/{self._token}/"
        routes = [
            Route("/{token}/", self._guarded(self._page)),
            Route("/{token}/ask", self._guarded(self._ask), methods=["POST"]),
        ]
        app = Starlette(routes=routes, lifespan=self._lifespan)
        app.router.redirect_slashes = False
        self._server = uvicorn.Server(
            uvicorn.Config(app, log_level="critical", ws="none", timeout_graceful_shutdown=1)
        )

    def run(self) -> None:
        self._server.run([self._socket])

    def stop(self) -> None:
        self._server.should_exit = True

    @asynccontextmanager
    async def _lifespan(self, _: Starlette) -> AsyncIterator[None]:
        self._limiter = anyio.CapacityLimiter(_WORKERS)
        async with anyio.create_task_group() as self._background:
            self._warm()
            yield
            self._background.cancel_scope.cancel()

    def _warm(self) -> None:
        """Have two workers ready, so that a keystroke never waits behind slow work."""
        sample = (disk.SHIPPED / "ring-of-five.toml").read_text(encoding="utf-8")
        for _ in range(2):
            self._background.start_soon(self._work, {"do": "check", "name": "", "text": sample})

    def _guarded(self, handler: Handler) -> Handler:
        async def guard(request: Request) -> Response:
            origin, token = f"http://{self._host}", request.path_params["token"]
            welcome = (
                request.headers.get("host") in (self._host, self._host.removesuffix(":80"))
                and request.headers.get("origin", origin) in (origin, origin.removesuffix(":80"))
                and secrets.compare_digest(token.encode(), self._token.encode())
            )
            refusal = PlainTextResponse("Open the address that `workbench studio` printed.", 403)
            response = await handler(request) if welcome else refusal
            response.headers.update(_HEADERS)
            return response

        return guard

    async def _page(self, _: Request) -> Response:
        return HTMLResponse(page())

    async def _ask(self, request: Request) -> Response:
        body = bytearray()
        with suppress(ClientDisconnect):
            async for chunk in request.stream():
                if len(body) + len(chunk) > MOST_BYTES:
                    return _failed(f"the request is over the limit of {MOST_BYTES >> 20} MB", 413)
                body += chunk
        asked = None
        with suppress(ValueError):
            asked = from_json(body)
        if not isinstance(asked, dict):
            return _failed("the request is not a JSON object", 400)
        if asked.get("do") not in desk.SLOW:
            return _json(await to_thread.run_sync(desk.reply, self._folder, asked))
        async with anyio.create_task_group() as tasks:
            tasks.start_soon(_cancel_if_dropped, request, tasks.cancel_scope)
            reply = await self._work(asked)
            tasks.cancel_scope.cancel()
            return _json(reply)
        self._warm()
        return _failed("cancelled", 499)

    async def _work(self, request: dict[str, Any]) -> Record:
        """In a process of its own, which is the only way to stop a solver."""
        try:
            return await to_process.run_sync(
                desk.reply, self._folder, request, cancellable=True, limiter=self._limiter
            )
        except Exception as error:  # whatever befell the worker, the page goes on saving
            return records.failure(WorkbenchError(f"workbench itself failed here: {error!r}"))


async def _cancel_if_dropped(request: Request, scope: anyio.CancelScope) -> None:
    await request.receive()  # the body has been read, so this is the page hanging up
    await anyio.sleep(_GRACE)
    scope.cancel()


def _listening(port: int | None) -> socket.socket:
    try:
        listener = socket.create_server((HOST, PORT if port is None else port))
    except OSError as error:
        if port is None:
            return _listening(0)
        cause = os.strerror(error.errno or 0)
        raise Unreadable(f"cannot listen on port {port}: {cause}; try another --port") from None
    # asyncio sets this only on sockets of its own, and without it each reply waits 40 ms.
    listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, True)
    return listener


def _json(record: Record, status: int = 200) -> Response:
    return Response(json.dumps(record), status, media_type="application/json")


def _failed(message: str, status: int) -> Response:
    return _json(records.failure(Unreadable(message)), status)
