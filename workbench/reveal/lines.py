"""A cursor over the lines of a reveal, which lets no line by unread."""

import re
from collections import deque
from collections.abc import Iterator, Sequence

from workbench.errors import Unreadable
from workbench.reveal import form
from workbench.text import printable


class Malformed(Unreadable):
    """The file sets out as a reveal and breaks the format. No message quotes its answer."""


class Lines:
    def __init__(self, text: str) -> None:
        lines = text.split("\n")
        self._left = deque((number, line) for number, line in enumerate(lines, 1) if line)
        self._left.append((len(lines), ""))  # the end, which is never taken
        self._taken = 0

    @property
    def ended(self) -> bool:
        return len(self._left) == 1

    def fault(self, cause: str) -> Malformed:
        """A fault in the line last taken."""
        return Malformed(f"line {self._taken} of the reveal {cause}")

    def wanting(self, wanted: str) -> Malformed:
        """A fault in the next line."""
        return Malformed(f"line {self._left[0][0]} of the reveal should be {wanted}")

    def maybe(self, pattern: str) -> re.Match[str] | None:
        """Take the next line that is not blank, if the whole of it matches."""
        found = re.fullmatch(pattern, self._left[0][1], re.ASCII)
        if found:
            self._taken, _ = self._left.popleft()
        return found

    def take(self, pattern: str, wanted: str) -> re.Match[str]:
        if found := self.maybe(pattern):
            return found
        raise self.wanting(wanted)

    def each(self, pattern: str) -> Iterator[re.Match[str]]:
        while found := self.maybe(pattern):
            yield found

    def has(self, line: str) -> bool:
        """Take the next line if it is exactly this one."""
        return self._left[0][1] == line and bool(self.maybe(".+"))

    def expect(self, *lines: str) -> None:
        for line in lines:
            if not self.has(line):
                raise self.wanting(f'"{line}"')

    def field(self, label: str, pattern: str = ".+") -> str:
        return self.name(self.take(f"- {label}: ({pattern})", f"the {label} field")[1])

    def fields(self, label: str) -> tuple[str, ...]:
        return tuple(self.name(found[1]) for found in self.each(f"- {label}: (.+)"))

    def prose(self, label: str) -> str:
        """A field that may be missing, or run to several paragraphs."""
        found = self.maybe(f"- {label}: (.+)")
        return self.text(found[1]) if found else ""

    def table(self, names: Sequence[str]) -> Iterator[list[str]]:
        self.expect(*form.table_head(names))
        for found in self.each(r"\| (.+) \|"):
            cells = [self.name(cell) for cell in found[1].split(" | ")]
            if len(cells) != len(names) or not all(cells):
                raise self.fault(f"should have {len(names)} cells")
            yield cells

    def text(self, spelt: str) -> str:
        """An author's text. It has one spelling, so nothing can hide in another."""
        text = form.unescape(spelt)
        if form.escape(printable(text)) != spelt:
            raise self.fault("holds markup or a control character")
        return text

    def name(self, spelt: str) -> str:
        """An author's text that stands on one line."""
        text = self.text(spelt)
        if "\n" in text:
            raise self.fault("holds a line break")
        return text
