import re
import tomllib
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from tests.ironquill.playing import CELLAR, cellar, cellar_text, game_of, option, play, scene
from workbench.errors import Unreadable
from workbench.ironquill import is_adventure, open_adventure
from workbench.ironquill.file import parse_adventure

ROOT = Path(__file__).parent.parent.parent
SAMPLE_WAY = ["Dunnock", "shepherd Sway", "shepherd Sway", "start the climb"]
SAMPLE_WAY += ["ice Grit", "take 3 Strain"] * 2 + ["knock"]
DOOR = 'scene "1", option "force the door": '


def faults(text):
    with pytest.raises(Unreadable) as refusal:
        parse_adventure(text)
    return [fault.message for fault in refusal.value.faults]


@pytest.mark.parametrize(
    ("old", "new", "fault"),
    [
        ('title = "The Cellar"\n', "", "`title` is missing"),
        ("[1, 20]", "[1, 21]", "value 2 of `tape` must be a whole number from 1 to 20"),
        ("[1, 20]", "[]", "`tape` is empty"),
        ("dc = 11", "dc = 11\ndc = 12", "line 42: `dc = 12` is not TOML (Cannot overwrite a"),
        ('"ironquill"', '"quill"', '`engine` has "quill", which is not a known engine'),
        ('id = "cellar"', 'id = "a|b"', '`id` has "a|b"; it must be up to 60 of a-z'),
        (
            '"Whisper"',
            '"Wisper"',
            'pregen "Ada": `calling` has "Wisper", which is not a Calling; d',
        ),
        ("Shadow = 3", "Shadow = 2", 'pregen "Ada": every Whisper has Shadow 3'),
        (
            "Lore = 0",
            "Lore = 4",
            'pregen "Ada", `skills`: `Lore` must be a whole number from 0 to 3',
        ),
        ('["spoon"]', '["a,b"]', '`gear` has "a,b"; it must be one word'),
        ('["spoon"]', '["none"]', '`gear` has "none"'),
        ('["spoon"]', str(list("bcdefgh")), "7 items, and there are 6 slots"),
        ('["spoon"]', '["OUT"]', 'the name "OUT" comes twice'),
        ("size = 4", "size = 5", 'clock "Candle": `size` must be 4 or 6'),
        ("running = true", 'running = "yes"', "`running` must be true or false"),
        ("size = 4", 'size = 4\nfull.text = "Hm."', "`full` would never happen"),
        ('when = "Candle"', 'when = "death"', 'the timer needs an ending with `when = "Candle"`'),
        ('sets = "OUT"', 'sets = "OUTT"', 'ending "out": `when` has "OUT", which is not a flag'),
        (
            '"Grit"',
            '"grit"',
            DOOR + '`skills` has "grit", which is not a skill; did you mean "Grit"?',
        ),
        ("dc = 11\n", "", DOOR + "`dc` is missing"),
        ("dc = 11", "dc = true", DOOR + "`dc` must be a whole number"),
        ("dc = 11", 'dc = 11\ngoto = "2"', DOOR + '`goto` has "2", which is not a scene'),
        ("dc = 11", "dc = 11\ngoto = 1", DOOR + "`goto` must be text in quotes"),
        ("dc = 11", 'dc = 11\nneed = "spoon"', '`need` is not a key here; did you mean "needs"?'),
        ("dc = 11", 'dc = 11\nneeds = "spon"', 'did you mean "spoon"?'),
        ("dc = 11", "dc = 11\nmenu = [{ strain = 1, lose = true }]", "menu entry 1: it needs exac"),
        ('"It gives."', '"[L] 9 @moon"', DOOR + '`text` holds "[L]", which only the referee may'),
        ('"It gives."', '" "', DOOR + "`text` is empty"),
        ('"force the door"', '"look"', "not a number or a command"),
        ('"force the door"', '"2"', "not a number or a command"),
    ],
    ids=lambda value: value[:20],
)
def test_one_mistake_gets_one_message_with_its_place_and_cause(old, new, fault):
    (found,) = faults(cellar_text("", old, new))
    assert fault in found


def test_every_fault_is_reported_at_once():
    more = option("Force door!", 'death = "Oh."') + scene("1") + option("sit", 'tick = "Lamp"')
    found = faults(cellar_text(more, "size = 4", "size = 9"))
    causes = ["4 or 6", "`deadly = true`", "add `skills`", "wording", '"Lamp"', 'scene "1" comes']
    assert [any(cause in fault for fault in found) for cause in causes] == [True] * len(causes)


def test_a_limit_is_named():
    assert faults(cellar_text(scene("x") * 200)) == ["201 scenes are over the limit of 200"]
    assert "limit of 32 levels" in faults("a = " + "[" * 5000)[0]


def test_an_authors_text_cannot_drive_the_terminal_or_start_a_line():
    adventure = cellar("", '"A door."', r'"A \u001b[2Jdoor.\nsha:none"')
    assert "\n\nA \ufffd[2Jdoor. sha:none\n\n" in play(game_of(adventure), "Ada").text


def test_a_file_from_windows_plays_the_same(tmp_path):
    (tmp_path / "cellar.toml").write_bytes(CELLAR.replace("\n", "\r\n").encode("utf-8-sig"))
    assert open_adventure(tmp_path / "cellar.toml").move("1") == game_of(cellar()).move("1")


def test_an_adventure_is_told_from_a_puzzle():
    assert is_adventure(CELLAR)
    assert is_adventure("engine = ironquill")
    assert not is_adventure('remarks = []\n[columns]\nengine = ["steam", "diesel"]')


def test_the_frozen_adventure_opens():
    game = open_adventure(ROOT / "tests/samples/adventure.toml")
    assert "|end:served|" in play(game, *SAMPLE_WAY).result


def test_the_example_in_the_docs_plays_and_every_key_in_use_is_described():
    page = (ROOT / "docs/adventures.md").read_text("utf-8")
    example = re.search("```toml\n(.*?)```", page, re.S)[1]
    assert play(game_of(parse_adventure(example)), "1", "1").ledger.startswith("[L] ")

    def keys(value):
        children = value.values() if isinstance(value, dict) else value
        below = (keys(child) for child in children if isinstance(child, dict | list))
        return set(value if isinstance(value, dict) else ()).union(*below)

    texts = [path.read_text("utf-8") for path in (ROOT / "puzzles").glob("*.toml")]
    used = keys([tomllib.loads(text) for text in texts if is_adventure(text)])
    assert {key for key in used if key.islower() and f"`{key}`" not in page} == set()


LINES = (CELLAR + option("sit", 'menu = [{ tick = "Candle" }]', "idea = true")).splitlines()
VALUES = ["1", "1.5", "true", '""', '"x"', "[]", "[[]]", "[{}]", "{}", "{ text = 1 }", "1979-05-27"]


@settings(max_examples=300)
@given(
    st.dictionaries(st.integers(0, len(LINES) - 1), st.sampled_from([*VALUES, None]), max_size=3)
)
def test_a_damaged_file_is_refused_or_playable(changes):
    lines = LINES.copy()
    for index, value in changes.items():
        lines[index] = f"{lines[index].split('=')[0].strip('[]')} = {value}" if value else ""
    try:
        game = game_of(parse_adventure("\n".join(lines) + '\ndc = 9\nmiss = "No."'))
    except Unreadable:
        return
    assert play(game, game.opening().moves[0], "1")


def test_a_file_from_a_word_processor_reads_the_same():
    typeset = cellar("", '"It is dark."', "“It is dark.”", "dc = 11", "dc\u00a0= 11")
    assert typeset.opening == cellar().opening and typeset.first_scene.options[0].dc == 11


def test_a_long_dotted_key_is_refused_before_it_is_parsed():
    with pytest.raises(Unreadable, match="limit of 32 levels"):
        cellar("a." * 200_000 + "b = 1")
