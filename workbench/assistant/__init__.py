"""The workbench as MCP tools, for a chat model that helps an author."""

from workbench.assistant.tools import server_for

__all__ = ["server_for"]
