"""The Markdown editions: the notice of the seal, and the card that makes a chat model referee."""

from workbench.cartridge import Edition
from workbench.publish.briefing import Briefing
from workbench.publish.templating import render
from workbench.referee import wire
from workbench.referee.state import State, cell_count


def notice(briefing: Briefing) -> str:
    return render("notice.md.j2", briefing)


def game_card(briefing: Briefing, reveal_url: str | None) -> str:
    puzzle = briefing.puzzle
    edition = Edition(puzzle.id, puzzle.module, puzzle.version)
    return render(
        "card.md.j2",
        briefing,
        cells=cell_count(puzzle.grid),
        edition=edition,
        first_ledger=wire.ledger(State(), puzzle.grid, edition),
        reveal_url=reveal_url,
    )
