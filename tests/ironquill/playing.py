"""The shipped adventures, a small one to break, and ways to play them with loaded dice."""

import re
from dataclasses import replace

from workbench import disk
from workbench.ironquill.dice import Tape
from workbench.ironquill.file import load_adventure, parse_adventure
from workbench.ironquill.game import Ironquill, starting_state

BLACKBRIDGE_FILE = disk.locate("the-toll-at-blackbridge")
BLACKBRIDGE = load_adventure(BLACKBRIDGE_FILE)
SUMMONS = load_adventure(disk.locate("a-summons-for-the-mountain"))

WREN_WINS = ["Wren", "Ghostwork", "search", "river", "rope", "Ghostwork", "speak"]

CELLAR = """
engine = "ironquill"
id = "cellar"
title = "The Cellar"
opening = "It is dark."
quest = "Get out."
tape = [1, 20]
timer = "Candle"

[[pregens]]
name = "Ada"
calling = "Whisper"
skills = { Blade = 0, Shadow = 3, Lore = 0, Grit = 0, Sway = 0, Sense = 0 }
gear = ["spoon"]

[[clocks]]
name = "Candle"
size = 4
running = true

[[endings]]
id = "out"
when = "OUT"
wins = true
text = "Daylight."

[[endings]]
id = "dark"
when = "Candle"
text = "The candle dies."

[[scenes]]
id = "1"
title = "Stairs"
place = "cellar"
text = "A door."

[[scenes.options]]
say = "force the door"
skills = "Grit"
dc = 11
sets = "OUT"
text = "It gives."
miss = "It holds."
"""


def cellar(more="", *swaps):
    """The small adventure, with more options or scenes after its last."""
    return parse_adventure(cellar_text(more, *swaps))


def cellar_text(more="", *swaps):
    text = CELLAR + more
    for old, new in zip(swaps[::2], swaps[1::2], strict=True):
        assert old in text
        text = text.replace(old, new)
    return text


def option(say, *lines):
    return "\n".join(["\n[[scenes.options]]", f'say = "{say}"', 'text = "So."', *lines, ""])


def scene(id, *lines):
    head = ["\n[[scenes]]", f'id = "{id}"', 'title = "Room"', 'place = "room"', 'text = "Here."']
    return "\n".join([*head, *lines, ""])


def game_of(adventure=BLACKBRIDGE, faces=None, save=None, seed=None, stow=None):
    if faces:
        adventure = replace(adventure, tape=Tape(tuple(faces)))
    return Ironquill(starting_state(adventure, save, seed), stow)


def play(game, *lines):
    """The last reply. Every line must be taken as a move."""
    for line in lines:
        reply = game.move(line)
        assert reply.text.startswith("[turn "), f"{line!r} was refused: {reply.text}"
    return reply


def save_in(reply):
    return re.search("-----BEGIN AIGC SAVE.*END AIGC SAVE-----", reply.text, re.S)[0]
