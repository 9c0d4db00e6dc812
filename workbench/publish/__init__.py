"""The editions of a sealed puzzle: notice, game card, web pages and PDFs."""

from workbench.publish.editions import Address, carried_over, check_options, check_room, publish

__all__ = ["Address", "carried_over", "check_options", "check_room", "publish"]
