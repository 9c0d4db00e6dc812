"""Which axis a comparing word is about, and which way it points there.

`fitting` finds the axes that the word can apply to, `narrowing` picks among them by the words
around it, and `vetting` refuses the winner if those words are about something else.
"""

from collections.abc import Callable

from workbench.english.axes import Amount, Axes, Axis
from workbench.english.chart import Misfit
from workbench.english.choosing.comparing import Comparing, Fit
from workbench.english.choosing.fitting import fits_among
from workbench.english.choosing.narrowing import narrowed
from workbench.english.choosing.vetting import is_a_side_event, is_other_event, vet
from workbench.english.tokens import Tokens
from workbench.text import listed

__all__ = ["Fit", "choose", "is_a_side_event", "is_other_event"]


def choose(
    axes: Axes,
    word: str,
    verbs: Tokens,
    nouns: Tokens = (),
    amount: Amount | None = None,
    among: Callable[[Axis], bool] | None = None,
) -> Fit:
    """The one axis that a word compares, given the open words before and after it."""
    c = Comparing(axes, word, verbs, nouns, amount)
    fits = narrowed(c, fits_among(c, list(filter(among, axes.all.values()))))
    if not fits:
        raise Misfit(
            f'"{word}" compares nothing in this puzzle; declare it under `lower` or `higher` of '
            "the row or of a column"
        )
    if len(fits) > 1:
        names = [c.context.name(fit.axis.column) for fit in fits]
        raise Misfit(f'"{word}" could compare {listed(names, "or")}; {c.cure(fits[0].axis)}')
    vet(c, fits[0])
    return fits[0]
