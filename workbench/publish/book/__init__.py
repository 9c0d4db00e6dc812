"""Books and worksheets, from puzzles that are proved on the way."""

from workbench.publish.book.order import Book, Order

__all__ = ["Book", "Order"]
