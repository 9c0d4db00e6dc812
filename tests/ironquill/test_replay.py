import json
import re
from pathlib import Path

import pytest

from tests.ironquill.playing import CELLAR, game_of, play, save_in
from tests.support import records, run

SAMPLES = Path(__file__).parent.parent / "samples"
LINES = ["Wren and Herald named Maud Lark", "xyzzy", "wren press", "no", "save", "lose the knife"]
LINES += ["ghostwork", "look", "wren study sense", "rally", "maud river", "help", "ghostwork"]
LINES += ["chalk", "wren speak", "look", "1", "raise nothing"]


def recorded(*options, lines=LINES, adventure="the-toll-at-blackbridge"):
    return run("play", adventure, *options, input="\n".join(lines)).stdout


@pytest.fixture
def verify(tmp_path):
    def verify(text, *options):
        (tmp_path / "run.txt").write_text(text, "utf-8")
        result = run("verify", tmp_path / "run.txt", "--json", *options)
        return result.exit_code, records(result)[0]

    return verify


@pytest.mark.parametrize("options", [[], ["--json"], ["--dice", "7"], ["--json", "--dice", "7"]])
def test_a_true_run_is_verified(verify, options):
    text = recorded(*options)
    status, record = verify(text)
    assert (status, record["status"]) == (0, "verified")
    assert record["rolls"] == len(re.findall(" vs DC ", text)) > 0
    assert record["moves"] == text.count("[turn ")


@pytest.mark.parametrize("name", ["adventure-run.jsonl", "adventure-run.txt"])
def test_a_frozen_run_is_verified(name):
    result = run("verify", SAMPLES / name)
    assert result.exit_code == 0
    assert "|end:drowned|" in result.stdout


@pytest.mark.parametrize("width", [40, 61, 80])
def test_a_terminals_wrapping_prompts_and_colours_change_nothing(verify, width):
    text = recorded().replace("[turn", "\x1b[1m> \x1b[0m[L] typed\n\n[turn")
    rows = [
        line[i : i + width] for line in text.split("\n") for i in range(0, len(line) or 1, width)
    ]
    assert verify("$ workbench play\r\n" + "\r\n".join(rows) + "$ exit") == verify(recorded())


@pytest.mark.parametrize("options", [[], ["--json"]])
@pytest.mark.parametrize(
    ("old", "new", "kind", "turn"),
    [
        ("tape#2=3", "tape#2=13", "roll", 3),
        ("DC 14: MISS", "DC 14: HIT", "roll", 1),
        ("tape#1=6", "You rolled 6", "roll", 1),
        ("Owed 2/6", "Owed 1/6", "ledger", 4),
        ("Wren: use Ghostwork", "Maud: use Ghostwork", "move", 2),
        ("Wren: lose the heel-knife", "Wren: tick Owed", "ledger", 1),
        ("[turn 3]", "[turn 2]", "move", 3),
        ("score:11", "score:12", "result", 7),
    ],
)
def test_the_first_difference_is_named(verify, options, old, new, kind, turn):
    text = recorded(*options)
    status, record = verify(text.replace(old, new))
    difference = record["difference"]
    assert (status, record["status"], record["result"]) == (1, "differs", None)
    assert (difference["kind"], difference["turn"]) == (kind, turn)
    assert difference["line"] >= text[: text.index(old)].count("\n") + 1


def test_json_may_be_reformatted_and_a_ledger_may_give_the_whole_version(verify):
    text = recorded("--json")
    replies = [json.loads(line) for line in text.splitlines()]
    assert verify(json.dumps(replies, indent=2, sort_keys=True)) == verify(text)
    assert verify(text.replace("| v1", "| v1.0.0")) == verify(text)


def test_a_person_is_shown_both_lines(tmp_path):
    (tmp_path / "run").write_text(recorded("--json").replace("tape#1=6", "tape#1=16"), "utf-8")
    assert run("verify", tmp_path / "run").stdout.splitlines() == [
        "The run differs at line 4, in a roll of turn 1:",
        "  recorded  tape#1=16 + Sway 1×2 = 8 vs DC 14: MISS",
        "  replayed  tape#1=6 + Sway 1×2 = 8 vs DC 14: MISS",
    ]


def test_a_ledger_key_that_disagrees_with_the_text_is_caught(verify):
    text = recorded("--json").replace('"ledger": "[L] 1.3', '"ledger": "[L] 1.2')
    assert verify(text)[1]["difference"]["kind"] == "ledger"


def test_a_result_cannot_be_added_nor_a_miss_cut_out(verify):
    result = re.search("RESULT: .*", recorded())[0]
    assert verify(recorded(lines=LINES[:3]) + result)[1]["difference"]["kind"] == "result"
    replies = recorded("--json").splitlines()
    assert verify("\n".join(replies[:3] + replies[7:]))[0] == 1


def test_a_resumed_run_is_trusted_only_where_nothing_vouches_for_its_save(verify):
    game = game_of()
    play(game, "Wren", "Ghostwork")
    first = recorded(lines=["Wren", "Ghostwork"])
    second = recorded("--load", save_in(game.pause()), lines=["search"])
    assert [verify(text)[1]["trusted_saves"] for text in (second, first + second)] == [1, 0]


def test_a_hidden_seed_and_an_unshipped_adventure_must_be_given(verify, tmp_path):
    hidden = recorded("--dice", "7").replace(", seed 7", "")
    assert [verify(hidden, *dice)[0] for dice in ([], ["--dice", 7], ["--dice", 8])] == [2, 0, 1]
    (tmp_path / "draft.toml").write_text(CELLAR)
    text = recorded(adventure=tmp_path / "draft.toml", lines="111")
    assert "give --adventure" in verify(text)[1]["errors"][0]["message"]
    assert verify(text, "--adventure", tmp_path / "draft.toml")[0] == 0
    assert verify(text, "--adventure", "the-toll-at-blackbridge")[0] == 2
    (tmp_path / "draft.toml").rename(tmp_path / "cellar.toml")
    assert verify(text)[0] == 0


@pytest.mark.parametrize(
    "text", ["", "1\n2\n", '{"ledger": 1}', '{"ledger": "cut', "[Ironquill] ?"]
)
def test_what_is_no_run_is_unreadable(verify, text):
    assert verify(text)[0] == 2
