"""`workbench assist`, through the SDK's own client."""

import asyncio
import re
import sys

import pytest
from mcp import Client, StdioServerParameters

from tests.support import records, run, solutions_of
from workbench import parse_puzzle
from workbench.assistant import server_for
from workbench.assistant.tools import guide
from workbench.folder import Folder

GRID = '\n[columns]\nname = ["Ida", "Jon", "Kit"]\nfruit = ["fig", "lime", "plum"]\n'
SOUND = 'remarks = ["Ida has the plum.", "Jon does not have the lime."]' + GRID
GUESSED = "# mine\n" + SOUND.replace("Ida has", "Ida grows")
OPEN = '# mine\nremarks = ["Ida has the plum."]' + GRID
REFUSED = SOUND.replace("Ida has the plum.", "Plum Ida the of Jon or.")


def called(server, tool, **arguments):
    async def conversation():
        async with Client(server) as client:
            return await client.call_tool(tool, arguments)

    result = asyncio.run(conversation())
    assert not result.is_error
    return result.structured_content


@pytest.fixture
def home(tmp_path):
    (tmp_path / "home").mkdir()
    return tmp_path / "home"


@pytest.fixture
def call(home):
    server = server_for(Folder.at(home))
    return lambda tool, **arguments: called(server, tool, **arguments)


@pytest.mark.parametrize("tool", ["check", "solve", "explain", "hint"])
@pytest.mark.parametrize("text", [SOUND, GUESSED, OPEN, REFUSED, "remarks = ["])
def test_a_tool_says_all_that_its_command_does(call, tmp_path, tool, text):
    (path := tmp_path / "puzzle.toml").write_text(text)
    [printed] = records(run(tool, path, "--json"))
    del printed["file"]
    reply = call(tool, puzzle=text)
    assert (reply if tool == "check" else {key: reply[key] for key in printed}) == printed
    if text in (SOUND, GUESSED, OPEN):
        assert all(each["text"] in text and each["reading"] for each in reply["remarks"])


def test_a_hint_names_false_marks_and_owns_up_to_guessed_ones(call):
    found = call("hint", puzzle=SOUND, marks=["Ida has the plum.", "Kit grows the fig."])
    assert (found["status"], found["mistakes"]) == ("unconfirmed", [2])


def test_it_speaks_on_standard_input_and_output(home):
    arguments = ["-m", "workbench", "assist", str(home)]
    server = StdioServerParameters(command=sys.executable, args=arguments)
    assert called(server, "solve", puzzle=SOUND)["solution"][1] == {"name": "Jon", "fruit": "fig"}


def test_a_guess_stops_a_build_until_it_is_confirmed(call, home):
    call("save", name="fruit.toml", puzzle=GUESSED)
    halted = call("build", name="fruit.toml")
    assert halted["status"] == call("make", draft=GUESSED)["status"] == "unconfirmed"
    assert not (home / "sealed").exists()
    assert call("confirm", puzzle=GUESSED, yes=["Is it?"])["status"] == "unreadable"
    confirmed = call("confirm", puzzle=GUESSED, yes=[halted["guesses"][0]["text"]])
    assert confirmed["status"] == "unique" and confirmed["puzzle"].startswith("# mine")

    assert call("save", name="fruit.toml", puzzle=confirmed["puzzle"])["status"] == "unreadable"
    assert call("read", name="fruit.toml")["puzzle"] == GUESSED
    call("save", name="fruit.toml", puzzle=confirmed["puzzle"], replace=True)
    built = call("build", name="fruit.toml")
    assert run("verify", built["reveal"], "--commitment", built["commitment"]).exit_code == 0
    assert sum(edition["holds_answer"] for edition in built["editions"]) == 3


def test_what_it_makes_or_finishes_has_one_solution(call):
    finished = call("make", draft=OPEN, seed=1)["puzzle"]
    assert finished.startswith("# mine")
    for text in (finished, call("make", size="3x2", seed=1)["puzzle"]):
        assert len(solutions_of(parse_puzzle(text))) == 1


def test_no_file_outside_the_folder_is_touched(call, home, tmp_path):
    (outside := tmp_path / "outside").mkdir()
    (secret := outside / "secret.toml").write_text(SOUND)
    (home / "link.toml").symlink_to(secret)
    (home / "door").symlink_to(outside)
    names = ["../outside/secret.toml", str(secret), "link.toml", "door/new.toml", "a\0.toml"]
    for name in [*names, "notes.txt", "n" * 300 + ".toml"]:
        assert call("save", name=name, puzzle=OPEN, replace=True)["status"] == "unreadable"
        assert call("read", name=name)["status"] == "unreadable"
    assert call("read")["files"] == []
    assert "no theme" in call("make", theme=str(secret))["errors"][0]["message"]
    call("save", name="fruit.toml", puzzle=SOUND)
    (home / "sealed/fruit").mkdir(parents=True)
    (home / "sealed/fruit/public").symlink_to(outside)
    assert "outside the folder" in call("build", name="fruit.toml")["errors"][0]["message"]
    assert list(outside.iterdir()) == [secret] and secret.read_text() == SOUND


def test_the_guides_puzzle_is_sound(call):
    assert call("check", puzzle=re.search("(?s)```toml(.*?)```", guide())[1])["status"] == "unique"


def test_the_guides_sentences_are_read_with_no_guess(call):
    lines = re.findall("(?m)^- (.*)", guide())
    sentences = [re.sub(r" \(.*", "", each) for line in lines for each in line.split(" / ")]
    assert len(sentences) > 15
    for sentence in sentences:
        shape = "circle" if "opposite" in sentence else "straight"
        reply = call(
            "solve",
            puzzle=f"""remarks = ["{sentence}"]
            row = {{ noun = "house", shape = "{shape}" }}
            [columns]
            name = {{ values = ["Ida", "Jon", "Kit", "Lou"], traits.woman = ["Ida", "Lou"] }}
            fruit = ["fig", "lime", "pear", "plum"]
            age = [20, 25, 30, 40]
            drink = {{ values = ["tea", "milk"], uses = [0, 4] }}
            "art mark" = [1, 2, 3, 4]
            "maths mark" = [1, 2, 3, 4]""",
        )
        assert reply["remarks"][0]["outcome"] == "read", sentence
