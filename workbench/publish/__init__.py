"""The editions of a sealed puzzle: notice, game card, web pages and PDFs."""

from workbench.publish.editions import check_options, publish

__all__ = ["check_options", "publish"]
