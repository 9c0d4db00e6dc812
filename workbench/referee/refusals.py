"""Why a message is no move, in the keeper's words. A refusal costs nothing."""

from enum import StrEnum


class Refusal(StrEnum):
    """Each is a template: `forms` gives the tower's own blanks, and `Unclear` the details."""

    QUESTION = "I answer no questions about the board. Enter it and see, or buy a hint."
    HEDGE = "That is a maybe, and I keep no ink for maybes. Enter it outright, or cross out."
    RELATION = 'I cannot paint "{0}". Give me one {noun} and one value: {enter}.'
    UNKNOWN = 'I do not know "{0}" as part of a move.{1} Say help for the forms.'
    INCOMPLETE = "Each move needs both its {noun} and its value: {enter}, or {strike}."
    WHICH_CODE = "Put back which? Name the {noun} and the value: {unstrike}."
    TANGLED = "I could take that more than one way. Say it plainly: {enter}, or {strike}."
    SEVERAL = "Those cannot all be entered at once. One value to a cell, and none beyond its uses."
    AMBIGUOUS = '"{0}" could be {1}. Say which: {2}.'
    WRONG_COLUMN = '"{0}" is not under {1}.'
    NO_SUCH_LINE = "There is no {noun} {0}, and no such value. The numbers run from 1 to {size}."
    TOO_LONG = "That is more than I can follow. Send fewer moves, with semicolons between them."
    CALL = "A call gives every {noun} once, with a value from each column{0}. Say {call}"
    SURRENDER = 'The game goes on. Only a plain "I give up" ends it.'
    GRADE = "Which grade? {prices}"


class Unclear(Exception):
    def __init__(self, refusal: Refusal, *details: object) -> None:
        super().__init__(refusal, *details)
        self.refusal = refusal
        self.details = details
