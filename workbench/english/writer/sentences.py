"""Meanings as sentences that an editor would print."""

from workbench.english.writer.clauses import Clauses
from workbench.puzzle import Meaning


class Sentences(Clauses):
    def sentence(self, meaning: Meaning) -> str:
        clause = self.clause(meaning)
        return f"{clause[0].upper()}{clause[1:]}."
