"""What both game cards share: the wire formats, and the shape of a game."""

from workbench.cartridge.framing import Edition, ledger_line, read_save, result_line, save_block
from workbench.cartridge.game import Game, Reply

__all__ = ["Edition", "Game", "Reply", "ledger_line", "read_save", "result_line", "save_block"]
