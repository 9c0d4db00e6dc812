"""Every command and function, on a puzzle that rests on guesses."""

import shutil
import sys
import tomllib
from pathlib import Path

import pexpect
import pytest

import workbench
from tests.support import records, run
from workbench.english import Refusal
from workbench.files import remarks
from workbench.puzzle import Declaration, Guess, parse_means

SAMPLES = Path(__file__).parents[1] / "samples"
COLUMNS = """
[columns]
name = ["Ida", "Jon", "Kit"]  # people
day = ["Tuesday", "Wednesday", "Thursday"]
"""
SURE = 'remarks = ["Ida\'s day is Tuesday.", "Jon\'s day is Thursday."]\n' + COLUMNS
LISTED = 'unconfirmed = ["Is it so?", "Is that so too?"]\n' + SURE
ILL = 'remarks = ["Ida was ill on Tuesday.", "Jon was ill on Thursday."]\n' + COLUMNS
WEEK = """\
remarks = ["Ida's day is earlier than Jon's day.", "Jon's day is earlier than Kit's day."]
[columns]
name = ["Ida", "Jon", "Kit"]
day = ["Thursday", "Saturday", "Tuesday"]
"""
PASTED = "name: Ida, Jon, Kit\nday: Tuesday, Wednesday, Thursday\n\n1. {}\n2. {}\n"
FILE = Path("week.toml")


@pytest.fixture(autouse=True)
def _in_an_empty_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("COLUMNS", "100")


def on(text, command, *options, input=None):
    FILE.write_text(text, encoding="utf-8")
    return run(*command.split(), FILE, *options, input=input)


def days():
    return [line["day"] for line in workbench.prove(FILE).solution]


@pytest.mark.parametrize("command", ["check", "solve", "ladder", "explain"])
@pytest.mark.parametrize(
    ("text", "verdict", "status"),
    [(LISTED, "unique", 0), (LISTED.replace("is Thursday", "is not Tuesday"), "ambiguous", 1)],
    ids=["unique", "ambiguous"],
)
def test_a_job_is_done_on_the_guesses_and_says_so(command, text, verdict, status):
    listed = [{"text": "Is it so?", "remarks": []}, {"text": "Is that so too?", "remarks": []}]
    for options, expected in (([], (4, "unconfirmed")), (["--assume"], (status, verdict))):
        result = on(text, command, "--json", *options)
        [record] = records(result)
        assert (result.exit_code, record["status"]) == expected
        assert (record["verdict"], record["guesses"]) == (verdict, listed)
        shown = on(text, command, *options).output
        assert "Is that so too?" in shown
        assert "Sound:" not in shown
    assert FILE.read_text() == text


def test_several_files_exit_with_the_highest_status():
    assert on(LISTED, "check", "missing.toml").exit_code == 4


@pytest.mark.parametrize("command", ["build", "play", "serve", "new -o out.toml --from"])
def test_away_from_a_terminal_nothing_is_made_from_a_guess(command):
    result = on(LISTED, command, input="y\ny\n")
    assert (result.exit_code, result.stdout, list(Path().iterdir())) == (4, "", [FILE])
    assert "Is it so?" in result.stderr
    if command != "serve":
        [record] = records(on(LISTED, command.replace(".toml", ".jsonl"), "--json"))
        assert (record["status"], record["verdict"]) == ("unconfirmed", "unique")


def test_play_and_new_take_assume_and_build_does_not():
    assert len(records(on(LISTED, "play", "--assume", "--json"))[0]["guesses"]) == 2
    assert on(LISTED, "new --assume -o out.toml --from").exit_code == 0
    assert run("check", "out.toml").exit_code == 0
    assert "# people" in Path("out.toml").read_text()
    assert on(LISTED, "build", "--assume").exit_code == 2


def test_python_refuses_to_seal_play_or_complete_a_guess_unless_it_is_assumed():
    for function in (workbench.seal, workbench.play, workbench.complete):
        with pytest.raises(workbench.Unconfirmed, match="Is it so"):
            function(workbench.parse_puzzle(LISTED))
    assert not any(Path().iterdir())
    taken = workbench.parse_puzzle(LISTED, assume=True)
    assert not workbench.play(taken).over
    assert not workbench.complete(taken, seed=1).guesses
    jobs = (workbench.prove, workbench.check, workbench.ladder, workbench.explain, workbench.seal)
    for result in (taken, *(job(taken) for job in jobs)):
        assert "Is it so?" in result._repr_html_()
    assert "Sound" not in repr(workbench.check(workbench.parse_puzzle(LISTED)))


def test_a_remark_that_states_nothing_goes_through_every_command():
    text = SURE.replace("[", '[{ text = "It rained.", plain = [] }, ', 1)
    assert records(on(text, "check", "--json"))[0]["spare"] == [1]
    assert [on(text, job).exit_code for job in ("solve", "ladder", "explain")] == [0, 0, 0]
    [built] = records(on(text, "build", "--json"))
    assert run("verify", built["reveal"], "--commitment", built["commitment"]).exit_code == 0
    for source in (FILE, built["reveal"]):
        played = run("play", source, input="hint\nremark 1\nIda has Tuesday\n")
        assert (played.exit_code, "It rained." in played.output) == (0, True)


@pytest.mark.parametrize(
    ("typed", "left"),
    [("y\nyes\n", 0), ("a\n", 0), ("y\n", 1), ("s\na\ny\n", 1), ("n\ny\n", 1), ("ok\nq\ny\n", 2)],
)
def test_confirm_takes_answers_from_a_pipe(typed, left):
    result = on(LISTED, "confirm", "--json", input=typed)
    assert (result.exit_code, len(records(result)[0]["guesses"])) == (4 if left else 0, left)
    assert len(workbench.load(FILE).guesses) == left
    assert left or FILE.read_text() == SURE


def test_a_scale_is_taken_reversed_or_typed():
    orders = []
    for typed in ("y\n", "o\n", "n\n1 2\n3 2 1\na\ny\n"):
        assert on(WEEK, "confirm", input=typed).exit_code == 0
        orders.append(days())
    assert sorted(orders[:2]) == [
        ["Thursday", "Saturday", "Tuesday"],
        ["Tuesday", "Thursday", "Saturday"],
    ]
    assert orders[2] == ["Tuesday", "Saturday", "Thursday"]


def test_check_states_the_frame_and_the_numbers():
    [record] = records(on(WEEK, "check", "--json"))
    assert [remark["outcome"] for remark in record["remarks"]] == ["guessed"] * 2
    assert list(record["numbers"]) == ["day"]
    shown = on(WEEK, "check").output
    assert "no row, and every remark is true" in shown
    assert "compare by these numbers" in shown
    assert "straight row, numbered from the left" in on(SURE + "[row]", "check").output


@pytest.fixture
def reader(monkeypatch):
    """Stands in for the reader on two sentences: it refuses one, and guesses two nouns in one."""
    real = remarks.read_all

    def read_all(grid, texts, setting):
        read, guesses = real(grid, [STAND_INS.get(text, text) for text in texts], setting)
        offer = parse_means('pos("Ida") == pos("Tuesday")', grid)
        refusal = Refusal('"blorp" is unknown', (4, 9), (offer,))
        read = [refusal if "blorp" in text else r for text, r in zip(texts, read, strict=True)]
        nouns = [Declaration("top", "noun", n) for n in ("baby", "bomb") if n not in grid.nouns]
        if nouns and "Baby bomb." in texts:
            at = (texts.index("Baby bomb.") + 1,)
            guesses += (Guess(f"Nouns: {len(nouns)}?", at, yes=tuple(nouns)),)
        return read, guesses

    monkeypatch.setattr(remarks, "read_all", read_all)


STAND_INS = {"Baby bomb.": "Ida's day is Tuesday."}
REFUSED = SURE.replace("Ida's day is", "Ida blorp")


def test_a_refused_remark_hides_no_other(reader):
    result = on(REFUSED, "check", "--json")
    [record] = records(result)
    refused, read = record["remarks"]
    assert (result.exit_code, record["status"]) == (2, "unreadable")
    assert (refused["means"], refused["span"], len(refused["offers"])) == (None, [4, 9], 1)
    assert (read["outcome"], read["means"]) == ("read", 'pos("Jon") == pos("Thursday")')
    shown = on(REFUSED, "check").stdout
    assert all(
        part in shown for part in ("Ida »blorp« Tuesday.", read["means"], *refused["offers"])
    )


@pytest.mark.parametrize(
    ("typed", "verdict"),
    [
        ("1\n", "unique"),
        ("t\nIda blorp.\nIda's day is Thursday.\n", "contradictory"),
        ("t\n\ne\n", "ambiguous"),
        ("s\n", "unreadable"),
    ],
)
def test_a_refused_remark_is_given_a_plain_sentence(reader, typed, verdict):
    assert on(REFUSED, "confirm", input=typed).exit_code == 2 * (verdict == "unreadable")
    [record] = records(run("check", FILE, "--json"))
    assert (record["status"], record["remarks"][0]["text"]) == (verdict, "Ida blorp Tuesday.")


def test_a_mended_remark_loses_the_comment_that_import_gave_it(reader):
    Path("week.txt").write_text(PASTED.format(*tomllib.loads(REFUSED)["remarks"]))
    assert run("import", "week.txt", "-o", FILE).exit_code == 2
    assert "# MEND" in FILE.read_text()
    assert run("confirm", FILE, input="1\n").exit_code == 0
    assert "# MEND" not in FILE.read_text()


def test_no_to_several_nouns_asks_about_each_and_then_about_the_remark(reader):
    text = SURE.replace("Ida's day is Tuesday.", "Baby bomb.")
    result = on(text, "confirm", input="n\ny\nn\n2\n")
    assert (result.exit_code, tomllib.loads(FILE.read_text())["noun"]) == (0, "baby")
    assert days() == ["Wednesday", "Thursday", "Tuesday"]


def test_an_unknown_verb_is_asked_about_once_and_then_read():
    [record] = records(on(ILL, "check", "--json"))
    assert [guess["remarks"] for guess in record["guesses"]] == [[1, 2]]
    assert run("confirm", FILE, "--yes").exit_code == 0
    assert tomllib.loads(FILE.read_text())["remarks"] == tomllib.loads(ILL)["remarks"]
    assert (run("check", FILE).exit_code, days()) == (0, ["Tuesday", "Thursday", "Wednesday"])


def test_no_to_an_unknown_verb_leads_to_its_remarks():
    assert on(ILL, "confirm", input="n\ne\n1\n").exit_code == 0
    assert [len(remark.plain) for remark in workbench.load(FILE).remarks] == [0, 1]
    assert "ill on {}" not in FILE.read_text()


@pytest.mark.parametrize("assume", [False, True])
def test_import_confirms_an_unknown_verb_only_with_assume(assume):
    Path("week.txt").write_text(PASTED.format(*tomllib.loads(ILL)["remarks"]))
    result = run("import", "week.txt", "-o", FILE, "--json", *["--assume"] * assume)
    [record] = records(result)
    assert (record["verdict"], bool(record["guesses"])) == ("imported", True)
    assert result.exit_code == run("check", FILE).exit_code == (0 if assume else 4)


def test_confirming_pasted_text_writes_a_file_beside_it_and_replaces_none():
    Path("week.txt").write_text(text := PASTED.format(*tomllib.loads(ILL)["remarks"]))
    assert run("confirm", "week.txt", "--yes").exit_code == run("check", FILE).exit_code == 0
    FILE.write_text("mine")
    assert run("confirm", "week.txt", "--yes").exit_code == 2
    assert (FILE.read_text(), Path("week.txt").read_text()) == ("mine", text)


def test_a_seal_of_the_same_meanings_is_kept_without_a_question_and_after_one():
    first = workbench.seal(workbench.parse_puzzle(WEEK, "week", assume=True))
    for options in ([], ["--reseal"]):
        [record] = records(on(WEEK, "build", "--json", *options))
        assert (record["commitment"], len(record["guesses"])) == (first.commitment, 1)
    assert on('version = "2.0.0"\n' + WEEK, "build").exit_code == 4
    assert on(WEEK.replace("earlier", "later"), "build").exit_code == 4
    assert on('setting = "One remark is a lie."\n' + WEEK, "build").exit_code == 4
    words = '{ values = ["Ida", "Jon", "Kit"], lower = "meeker", aliases = { Di = "Ida" } }'
    on(WEEK.replace('["Ida", "Jon", "Kit"]', words), "confirm", "--yes")
    assert records(run("build", FILE, "--json"))[0]["commitment"] == first.commitment
    on(WEEK, "confirm", input="o\n")
    assert "the meaning of remarks 1 and 2 has changed" in run("build", FILE).output


def test_a_file_of_the_first_release_keeps_its_seal_and_its_save():
    """The file is the reveal's own puzzle, which has no phrases."""
    sealed = workbench.reveal.read_reveal(SAMPLES / "reveal-1-ring.md")
    Path("out").mkdir()
    shutil.copy(SAMPLES / "reveal-1-ring.md", Path("out", sealed.name))
    Path("out/SHA256SUMS").write_text(f"{sealed.commitment}  {sealed.name}\n")
    FILE.write_text(workbench.write_puzzle(sealed.puzzle), encoding="utf-8")
    for options in (["--assume"], []):
        [record] = records(run("build", FILE, "-o", "out", "--json"))
        assert record.get("commitment") == sealed.commitment, record
        assert run("play", FILE, "--load", SAMPLES / "save-1-ring.txt", *options).exit_code == 0
        assert run("confirm", FILE, "--yes").exit_code == 0


def terminal(text, command):
    FILE.write_text(text, encoding="utf-8")
    arguments = ["-m", "workbench", command, str(FILE)]
    return pexpect.spawn(sys.executable, arguments, encoding="utf-8", timeout=120)


def press(child, key):
    child.expect_exact("[q]uit")
    child.waitnoecho()
    child.send(key)


def status_of(child):
    child.expect(pexpect.EOF)
    child.close()
    return child.exitstatus


def test_in_a_terminal_one_key_takes_them_all_and_the_build_goes_on():
    press(child := terminal(LISTED, "build"), "a")
    assert (status_of(child), FILE.read_text()) == (0, SURE)
    assert list(Path("sealed/week").glob("reveal-*.md"))


def test_in_a_terminal_play_asks_first():
    press(child := terminal(WEEK.replace("earlier", "less"), "play"), "n")
    child.expect_exact("The numbers")
    child.sendline("1 2 3")
    child.expect_exact("[L]")
    child.sendline("quit")
    assert (status_of(child), days()) == (0, ["Thursday", "Saturday", "Tuesday"])


def test_ctrl_c_loses_no_answer():
    press(child := terminal(LISTED, "confirm"), "y")
    press(child, "\x03")
    assert status_of(child) == 130
    assert [guess.text for guess in workbench.load(FILE).guesses] == ["Is that so too?"]


def test_a_file_changed_meanwhile_is_not_overwritten():
    press(child := terminal(LISTED, "confirm"), "y")
    FILE.write_text(LISTED + "# new\n")
    press(child, "y")
    assert (status_of(child), FILE.read_text()) == (2, LISTED + "# new\n")
    assert "has changed meanwhile" in child.before
