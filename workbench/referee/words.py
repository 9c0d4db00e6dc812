"""The words of a move that are the same on every tower.

A move may hold only words that are listed here, or that the puzzle itself uses for belonging.
One unknown word refuses it, so a hedge or a negation that we never thought of is never an entry.
"""

from enum import Enum, auto


class Role(Enum):
    PLAIN = auto()  # says nothing: the, in, 's
    VERB = auto()  # says that two things belong together: rings, drinks
    AUXILIARY = auto()  # a verb that asks a question when it comes first: is, has
    AND = auto()
    OR = auto()
    SLASH = auto()  # "or" between values, and a mere divider in a call
    STOP = auto()
    NOT = auto()
    ENTER = auto()
    STRIKE = auto()
    UNSTRIKE = auto()
    HINT = auto()
    PARTICLE = auto()  # completes a crossing-out: out, off
    CALL = auto()
    QUESTION = auto()
    HEDGE = auto()
    RELATION = auto()  # sets one line against another: left, before
    UNKNOWN = auto()


def _phrases(words: str) -> list[str]:
    return [word.replace("_", " ") for word in words.split()]


# Each is also read with -s and -ing.
_VERBS = _phrases("""
    belong book bring buy carry cast choose collect come cook cost drink drive eat enjoy favour
    favor fly get go grow hang hold keep like live love make order own paint pay play prefer read
    ride ring sell sit smoke speak stand stay study take teach use visit want wear weigh work
""")
# Each is also read with "by", which alone may mean "next to".
_PARTICIPLES = _phrases("""
    bought brought built cast chosen driven grown held hung kept liked loved made ordered owned
    paid painted played ridden rung smoked sold taken taught used visited won worn written
""")

VOCABULARY: dict[Role, list[str]] = {
    Role.PLAIN: [
        *_phrases("""
            the a an 's of in on at for from to with as who that which whose his her their its
            person man woman the_one named called favourite favorite number position definitely too
            exactly that_is that_was that_has who_is who_was who_has which_is which_was
        """),
        *":=-→()[]'\"#",
        "->",
    ],
    Role.VERB: [
        *(verb + ending for verb in _VERBS for ending in ("", "s")),
        *(verb.removesuffix("e") + "ing" for verb in _VERBS),
        *(participle + agent for participle in _PARTICIPLES for agent in ("", " by")),
        *_phrases("""
            be been it he she they came chose drank drove ate flew went got grew lived rang rode sat
            spoke stood stayed took wore born carries flies goes studies teaches owner lover
            drinker smoker
        """),
    ],
    Role.AUXILIARY: _phrases("is are was were has have had does do did must will shall =="),
    Role.AND: _phrases("and , & so_, then now also ok okay please thanks thank_you"),
    Role.OR: _phrases("or nor"),
    Role.SLASH: ["/", "|"],
    Role.STOP: [".", ";", "\n"],
    Role.NOT: [
        *_phrases("not but_not no never cannot can_not can't won't ain't != <> ≠ x × ✗"),
        *(
            stem + ending
            for stem in _phrases("is are was were has have had does do did must could")
            for ending in ("n't", "nt")
        ),
        "cant",
    ],
    Role.ENTER: _phrases("enter ink paint put set so i_enter i_ink i_say"),
    Role.STRIKE: _phrases(
        "strike cross rule_out eliminate remove exclude scratch neither i_strike i_cross"
    ),
    Role.UNSTRIKE: _phrases("unstrike un_strike uncross un_cross restore back reinstate"),
    Role.HINT: _phrases("hint hints"),
    Role.PARTICLE: _phrases("out off"),
    Role.CALL: _phrases("call i_call call_the_ring i_call_the_ring call_the_board call_it"),
    Role.QUESTION: _phrases("? what where when why how whether check confirm correct true tell"),
    Role.HEDGE: _phrases("""
        maybe perhaps probably possibly might may could can would should if unless suppose assume
        think guess believe reckon suspect wonder doubt hope either likely unlikely seems sure try
        apparently presumably .. ... …
    """),
    Role.RELATION: _phrases("""
        left right next beside adjacent near before after above below behind ahead front between
        over under than more less fewer most least far end ends last middle top bottom opposite
        apart away other another different same older younger earlier later higher lower odd even
        neighbour neighbor neighbours neighbors follows precedes < >
    """),
    # Listed so that no puzzle can teach them as verbs.
    Role.UNKNOWN: _phrases("""
        nobody none nothing nowhere without except lacks avoids hates dislikes false wrong only but
        one two
    """),
}

ORDINALS = _phrases("""
    first second third fourth fifth sixth seventh eighth ninth tenth eleventh twelfth thirteenth
    fourteenth fifteenth sixteenth
""")
