"""Running an MCP server on standard input and output."""

import asyncio
import os
import signal
from typing import TYPE_CHECKING

from workbench.cli.terminal import complain

if TYPE_CHECKING:
    from mcp.server import MCPServer


def serve(server: "MCPServer") -> None:
    try:
        asyncio.run(_serve(server))
    except ExceptionGroup as group:  # how the SDK reports that its output is closed or full
        raise next((it for it in group.exceptions if isinstance(it, OSError)), group) from None


async def _serve(server: "MCPServer") -> None:
    loop = asyncio.get_running_loop()
    # Through the loop, so that a move under way is finished and its save is whole.
    signal.signal(signal.SIGINT, lambda *_: loop.call_soon_threadsafe(_leave))
    await server.run_stdio_async()


def _leave() -> None:
    """The SDK reads input on a thread that cannot be cancelled, and any other exit waits for it."""
    try:
        complain("\nInterrupted.")
    finally:
        os._exit(130)
