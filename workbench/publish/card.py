"""The Markdown editions: the notice of the seal, and the card that makes a chat model referee."""

from workbench.cartridge import Edition
from workbench.publish.briefing import conventions, keeper, task
from workbench.publish.templating import render
from workbench.puzzle import Puzzle
from workbench.tower import state, wire


def notice(puzzle: Puzzle, commitment: str, reveal_name: str) -> str:
    return render("notice.md.j2", puzzle=puzzle, commitment=commitment, reveal_name=reveal_name)


def game_card(puzzle: Puzzle, commitment: str, reveal_name: str, reveal_url: str | None) -> str:
    grid, edition = puzzle.grid, Edition(puzzle.id, puzzle.module, puzzle.version)
    return render(
        "card.md.j2",
        puzzle=puzzle,
        grid=grid,
        keeper=keeper(puzzle),
        task=task(grid),
        conventions=conventions(puzzle),
        cells=state.cell_count(grid),
        edition=edition,
        first_ledger=wire.ledger(state.State(), grid, edition),
        commitment=commitment,
        reveal_name=reveal_name,
        reveal_url=reveal_url,
    )
