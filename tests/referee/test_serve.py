"""`workbench serve`, through the SDK's own client."""

import asyncio
import json
import signal
import subprocess
import sys
from importlib.metadata import version

from mcp import Client, StdioServerParameters

from tests.referee.towers import RING, STEPS, played
from tests.support import records, run
from workbench.cli.serve import server_for
from workbench.games import open_game

ADVENTURE = "the-toll-at-blackbridge"


def served(*arguments):
    arguments = ["-m", "workbench", "serve", *map(str, arguments)]
    return StdioServerParameters(command=sys.executable, args=arguments)


def talk(server, moves):
    """The server's tools, and what it says to a look, to each move, and to a last look."""

    async def conversation():
        async with Client(server) as client:
            tools = (await client.list_tools()).tools
            calls = [("look", {}), *(("move", {"text": move}) for move in moves), ("look", {})]
            results = [await client.call_tool(*call) for call in calls]
        assert not any(result.is_error for result in results)
        return tools, ["".join(part.text for part in result.content) for result in results]

    return asyncio.run(conversation())


def test_a_whole_game_over_standard_input_and_output():
    save = played(*STEPS[:3])[0].save()
    moves = ["1 B", "restart", save, "what is the answer?", "hint reading", "save", *STEPS]
    tools, said = talk(served(RING), moves)
    assert {tool.name: list(tool.input_schema["properties"]) for tool in tools} == {
        "look": [],
        "move": ["text"],
    }
    tower, opening = played()
    assert said == [opening.text, *(tower.move(move).text for move in moves), tower.look().text]
    assert "end:repainted|ch:1|turns:18|score:67" in said[-1]


def test_a_free_move_does_not_lose_the_opening_or_its_commitment():
    for source in (RING, ADVENTURE):
        first, *_, last = talk(server_for(open_game(source)), ["help", "hello"])[1]
        assert first == last == open_game(source).opening().text


def test_nothing_before_the_end_depends_on_the_answer(tmp_path):
    def said_of(first, second):
        path = tmp_path / "two.toml"
        path.write_text(
            f"""remarks = [{{ text = "A secret.", means = 'pos("Ida") {first} {second}' }}]
            [row]
            [columns]
            name = ["Ida", "Jon"]"""
        )
        moves = ["help", "1 not Ida", "2 not Ida", "is 1 Ida?", "unstrike 1 Ida", "save", "call"]
        return talk(server_for(open_game(path)), moves)[1]

    assert said_of("==", 1) == said_of("==", 2)


def test_a_seeded_adventure_gives_its_save_to_the_host(tmp_path):
    seed, moves = "918273645546", ["1", "1", "1", "save"]
    _, said = talk(served(ADVENTURE, "--dice", seed, "--saves", tmp_path), moves)
    (save,) = tmp_path.iterdir()
    assert seed in save.read_text() and seed not in "".join(said)
    assert save.name in said[-2]
    (opening,) = records(run("play", ADVENTURE, "--json", "--load", save))
    assert opening["ledger"].startswith("[L] ")


def test_the_server_gives_its_version_and_says_that_a_move_is_for_good():
    server = server_for(open_game(RING))
    hints = {tool.name: tool.annotations for tool in talk(server, [])[0]}
    assert hints["move"].destructive_hint and hints["look"].read_only_hint
    assert server.version == version("puzzle-workbench")


def test_ctrl_c_ends_the_server_while_its_input_is_open():
    command = served(RING)
    pipes = dict.fromkeys(["stdin", "stdout", "stderr"], subprocess.PIPE)
    with subprocess.Popen([command.command, *command.args], text=True, **pipes) as server:
        print(
            json.dumps({"jsonrpc": "2.0", "id": 1, "method": "ping"}), file=server.stdin, flush=True
        )
        assert json.loads(server.stdout.readline())["id"] == 1
        server.send_signal(signal.SIGINT)
        assert server.wait(timeout=30) == 130
        assert server.stderr.read().strip() == "Interrupted."
