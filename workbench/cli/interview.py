"""Asking an author about guesses and refused remarks. The questions go to standard error."""

import re
import sys
from collections.abc import Mapping, Sequence

import click

from workbench.author.diagnosis.blocks import Block, Heading, Item
from workbench.author.diagnosis.readings import guess_items, remark_items
from workbench.cli.check_layout import display
from workbench.cli.terminal import complain, forgive_bad_bytes
from workbench.errors import Unreadable
from workbench.files import Reading
from workbench.files.confirming import Answers, Choice, reframes, women
from workbench.files.grid_tables import plain_number
from workbench.files.questions import QuestionReader, restatement
from workbench.files.remarks import Refused, Written, offered, read_remarks, too_long
from workbench.puzzle import Declaration, Grid, Guess
from workbench.puzzle.formula import TRUE, negate
from workbench.puzzle.guess import by_column
from workbench.text import counted, listed, tidy

_MOST_SHOWN = 3  # remarks under a question
_NO_GENDER = Declaration("top", "gender", False)


class Interview:
    """Asks in rounds, because an answer can bring new questions and end others."""

    def __init__(self) -> None:
        self._listed: set[Guess] = set()
        self._taken: dict[Guess, Choice] = {}
        self._denied: set[Guess | Declaration] = set()
        self._skipped: set[Guess | int] = set()  # guesses, and numbers of remarks
        forgive_bad_bytes()

    def ask(self, reading: Reading, answers: Answers) -> bool:
        """Add a round's answers as they come. False if there was nothing to ask.

        Raises EOFError when the author quits.
        """
        wrong: set[int] = set()
        waiting = []
        for guess in sorted(by_column(reading.guesses), key=_may_reframe, reverse=True):
            alike = {
                old for old in (*self._taken, *self._denied, *self._skipped) if _is(guess, old)
            }
            choices = {self._taken.get(old) for old in alike if isinstance(old, Guess)}
            if "yes" in choices:  # it waited for another guess about the same remark
                answers.guesses[guess] = "yes"
            elif alike & self._skipped:
                continue
            elif alike:  # denied, or its opposite could not be written
                wrong.update(guess.remarks)
            else:
                waiting.append(guess)
        refused = {n for n, remark in enumerate(reading.remarks, 1) if isinstance(remark, Refused)}
        if waiting and not wrong - self._skipped:
            self._ask_guesses(reading, waiting, answers)
            return True
        numbers = sorted(wrong - self._skipped or refused - self._skipped)
        for number in numbers:
            if written := _restated(reading, number):
                answers.remarks[number] = written
            else:
                self._skipped.add(number)
        return bool(numbers)

    def _ask_guesses(self, reading: Reading, guesses: Sequence[Guess], answers: Answers) -> None:
        if len(guesses) > 1 and not self._listed.issuperset(guesses):
            heading = Heading(f"{counted(len(guesses), 'guess')} to confirm:")
            _tell(heading, guess_items(reading.frame.grid, guesses))
        self._listed.update(guesses)
        for at, guess in enumerate(guesses):
            choice = _put(reading, guess, left=len(guesses) - at)
            if choice == "all":
                for each in guesses[at:]:
                    self._note(each, "yes", answers)
                return
            if _NO_GENDER in guess.yes and choice in ("women", "no"):
                self._skipped.add(guess)
                if picked := _picked_women(reading.frame.grid):
                    answers.guesses[picked] = "yes"
                return
            self._note(guess, choice, answers)
            if choice == "no":
                self._follow_up(reading, guess, answers)
            if choice == "no" or (choice == "opposite" and reframes(guess.opposite)):
                return

    def _note(self, guess: Guess, choice: str, answers: Answers) -> None:
        if choice == "skip":
            self._skipped.add(guess)
        elif choice == "no":
            self._denied.update([guess, *guess.yes] if len(guess.yes) == 1 else [guess])
        else:
            taken: Choice = "yes" if choice == "yes" else "opposite"
            self._taken[guess] = answers.guesses[guess] = taken

    def _follow_up(self, reading: Reading, guess: Guess, answers: Answers) -> None:
        """What a "no" leads to, before the remarks concerned."""
        if isinstance(guess.table, int) and any(each.key == "numbers" for each in guess.yes):
            self._skipped.add(guess)
            if numbers := _typed_numbers(reading, guess.table):
                answers.guesses[Guess("", yes=(numbers,))] = "yes"
        elif asked := [q.text for q in reading.frame.questions if _restates(guess, q.text)]:
            if plain := _typed_question(reading):
                answers.guesses[Guess("", yes=(restatement(asked[0], plain),))] = "yes"
        elif not guess.remarks:
            _tell("Then a proof would not be of your puzzle. Edit the file to say what you mean.")
        elif len(guess.yes) > 1:
            for each in guess.yes:
                part = Guess(_question(each), (), guess.table, (each,))
                self._note(part, _put(reading, part, left=1), answers)


def _may_reframe(guess: Guess) -> bool:
    """Such a guess is asked first, since its answer can change what the others are about."""
    return _NO_GENDER in guess.yes or reframes(guess.opposite)


def _restates(guess: Guess, question: str) -> bool:
    pairs = (each.value for each in guess.yes if each.key == "question")
    return any(isinstance(pair, tuple) and pair[0] == question for pair in pairs)


def _is(guess: Guess, old: object) -> bool:
    """Whether an earlier answer, about a guess or a declaration, covers this guess."""
    if isinstance(old, Guess):
        same = (old.table, old.text) == (guess.table, guess.text)
        return same and set(guess.remarks) <= set(old.remarks)
    return old in guess.yes


def _question(declaration: Declaration) -> str:
    _, key, value = declaration
    if key == "noun":
        return f'Is "{value}" a word for any one of the lines?'
    words = '" = "'.join(map(str, value)) if isinstance(value, tuple) else value
    return f'Does "{words}" belong under {key}?'


def _put(reading: Reading, guess: Guess, left: int) -> str:
    shown = remark_items(reading.frame, reading.remarks, guess.remarks[:_MOST_SHOWN], means=False)
    _tell(Heading(str(guess)), *[shown] * bool(shown))
    choices = {"yes": "", **({"opposite": ""} if guess.opposite else {}), "no": ""}
    if _NO_GENDER in guess.yes:
        choices = {"yes": ", no part", "women": ": say who they are", "no": ""}
    return _choose(choices | ({"all": f" {left} yes"} if left > 1 else {}))


def _restated(reading: Reading, number: int) -> Written | None:
    """What the author says that a remark says, unless they skip it."""
    grid, remark = reading.frame.grid, reading.remarks[number - 1]
    blocks: list[Block] = [Heading(f"What does remark {number} say?")]
    if isinstance(remark, Refused):
        offers = list(remark.offers)
        blocks.append([Item("", remark.pointed, (("refused", remark.cause),))])
    else:
        meant = remark.meaning
        offers = offered(grid, [] if meant == TRUE else [meant, negate(meant)])
        blocks.append([Item("", remark.text)])
    menu = {str(at): offer.text for at, offer in enumerate(offers, 1)}
    _tell(*blocks, *[[Item(*offer) for offer in menu.items()]] * bool(menu))
    while True:
        choices = dict.fromkeys(menu, "") | {"type": " it plainly", "empty": ": it states nothing"}
        match choice := _choose(choices):
            case "skip":
                return None
            case "empty":
                return Written(remark.text, plain=())
            case "type":
                if sentence := _typed_sentence(reading):
                    return Written(remark.text, plain=(sentence,))
            case _:
                return Written(remark.text, plain=(menu[choice],))


def _typed_sentence(reading: Reading) -> str:
    """One that can be read or guessed; empty if the author gives up."""
    while sentence := _line("One plain sentence, or Enter to go back: "):
        if excess := too_long(sentence):
            complain(f"That is refused: {excess}.")
            continue
        [read], _ = read_remarks(
            reading.frame.grid,
            [Written(sentence)],
            reading.frame.setting,
            reading.frame.lies is not None,
        )
        if not isinstance(read, Refused):
            break
        complain(f"That is refused: {read.cause}.")
    return sentence


def _typed_question(reading: Reading) -> str:
    """One that can be read or guessed; empty if the author gives up."""
    while text := _line('The question plainly, as "Which name has …?", or Enter to skip: '):
        try:
            QuestionReader(reading.frame.grid, (), reading.frame.setting, [], reading.remarks).read(
                text
            )
            break
        except Unreadable as cause:
            complain(f"That is refused: {cause}.")
    return text


def _picked_women(grid: Grid) -> Guess | None:
    """Values are picked by number from the first column of names, or by name from any."""
    named = (at for at, c in enumerate(grid.columns) if all(v[0].isupper() for v in c.values))
    shown = next((at for at in named if grid.columns[at].scale.kind == "place"), 0)
    menu = {str(at): value for at, value in enumerate(grid.columns[shown].values, 1)}
    _tell(Heading("Who are the women? The others are the men."), [Item(*e) for e in menu.items()])
    while typed := _line("Their numbers or names, or Enter to skip: "):
        parts = [part.strip() for part in re.split(r",|\band\b", typed)]
        words = [word for part in parts for word in ([part] if grid.find(part) else part.split())]
        found = [dict([(shown, int(w) - 1)] if w in menu else grid.find(w)) for w in words]
        for column in (shown, *range(len(grid.columns))):
            if found and all(column in each for each in found):
                return women(grid, column, {each[column] for each in found})
        complain("That needs values of one column, such as: 1 3")
    return None


def _typed_numbers(reading: Reading, column: int) -> Declaration | None:
    values = reading.frame.grid.columns[column].values
    _tell(f"Give a number for each of {listed(values)}, with spaces between.")
    while typed := _line("The numbers, or Enter to skip: ").split():
        numbers = [n for word in typed if (n := plain_number(word.rstrip(","))) is not None]
        if len(numbers) == len(typed) == len(values):
            return Declaration(column, "numbers", tuple(numbers))
        complain(f"That needs {len(values)} plain numbers, such as -5 or 2.5.")
    return None


def _choose(choices: Mapping[str, str]) -> str:
    """One of the choices, by its first letter. Each comes with any further words about it."""
    choices = {**choices, "skip": "", "quit": ""}
    prompt = "  ".join(f"[{name[0]}]{name[1:]}{more}" for name, more in choices.items()) + " "
    chosen = None
    if sys.stdin and sys.stdin.isatty():
        click.echo(prompt, nl=False, err=True)
        while not chosen:
            chosen = _meant(click.getchar()[:1] or "quit", choices)
        complain(chosen)
    while not chosen:
        chosen = _meant(_line(prompt), choices)
    if chosen == "quit":
        raise EOFError
    return chosen


def _meant(typed: str, choices: Mapping[str, str]) -> str | None:
    return next((name for name in choices if typed and name.startswith(typed.lower())), None)


def _line(prompt: str) -> str:
    click.echo(prompt, nl=False, err=True)
    line = sys.stdin.readline() if sys.stdin else ""
    if not (line and sys.stdin.isatty()):
        complain(line.strip())
    if not line:
        raise EOFError
    return tidy(line)


def _tell(*blocks: Block) -> None:
    complain("")
    display(blocks, stderr=True)
