import json
import os
import shlex
import signal
import subprocess
import sys
import time
from pathlib import Path

import pytest

from durak_nes.commands import split_command
from tests.samples import cases

DURAK = [sys.executable, "-m", "durak_nes"]
VIEWS = "".join(json.dumps(view) + "\n" for view in cases("views"))
# Each bot first starts a child, and notes both their numbers.
PROLOGUE = "sleep 600 >/dev/null & echo $$ $! >> pids; "


def shell_bot(script):
    return "exec:" + shlex.join(["sh", "-c", PROLOGUE + script])


def wait_for(condition):
    for _ in range(3000):
        if condition():
            return True
        time.sleep(0.01)
    return False


def bots_are_gone():
    def is_running(pid):
        status = Path(f"/proc/{pid}/stat")
        try:
            os.kill(int(pid), 0)
            return not status.exists() or " Z " not in status.read_text()
        except OSError:
            return False

    return wait_for(lambda: not any(map(is_running, Path("pids").read_text().split())))


@pytest.mark.parametrize("level", ["easy", "normal", "hard", "vera"])
@pytest.mark.long(after=2)
def test_a_bot_gives_the_same_legal_answers_in_python_and_on_the_6502(durak, level):
    durak("weights", "set", "vera.value.rank", 0)
    answers = durak("bot", level, "--seed", 3, stdin=VIEWS)
    assert all(answer in view["legal"] for answer, view in zip(answers.splitlines(), cases("views"), strict=True))
    assert durak("bot", level, "--seed", 3, "--on", 6502, stdin=VIEWS) == answers


def test_a_bad_view_is_named_by_its_line(durak):
    assert "line 2: not JSON" in durak("bot", "normal", stdin=VIEWS.splitlines()[0] + "\nhello\n", fails=True)
    assert "not on the cartridge" in durak("bot", "thrifty", "--on", 6502, fails=True)


def test_a_served_player_plays_as_itself(durak):
    def losses(player):
        result = json.loads(durak("arena", player, "normal", "--deals", 15, "--json"))
        return [entry["losses"] for entry in result["players"]]

    assert losses("exec:" + shlex.join([*DURAK, "bot", "thrifty"])) == losses("thrifty")


@pytest.mark.parametrize("jobs", [1, 2])
@pytest.mark.parametrize(
    ("script", "words"),
    [
        ("sleep 600", "gave no answer within 0.5 seconds"),
        ("exit 3", "exited without answering"),
        ("read view; echo nonsense; sleep 600", "answered 'nonsense'"),
        ("yes 'show 2C'", "answered 'show 2C'"),
        ("cat /dev/zero", "answered"),
    ],
    ids=["hangs", "dies", "nonsense", "illegal", "floods"],
)
def test_a_bad_bot_stops_the_arena_by_name_and_leaves_nothing_behind(durak, script, words, jobs):
    timeout = 0.5 if "no answer" in words else 30
    options = "--timeout", timeout, "--jobs", jobs, "--record", "games.jsonl"
    assert f"{shell_bot(script)} {words}" in durak("arena", shell_bot(script), "easy", *options, fails=True)
    assert bots_are_gone()
    assert os.listdir() == ["pids"]


def test_a_bot_that_cannot_start_is_named(durak):
    assert "exec:./nobody can't be started" in durak("arena", "exec:./nobody", "easy", fails=True)


@pytest.mark.parametrize("number", [signal.SIGINT, signal.SIGTERM])
def test_ctrl_c_leaves_no_bot_and_no_half_written_file(number):
    Path("games.jsonl").write_text(old := json.dumps(cases("games")[0]))
    command = [*DURAK, "arena", shell_bot("read view; : > asked; sleep 600"), "easy", "--record", "games.jsonl"]
    with subprocess.Popen(
        command,
        stderr=subprocess.PIPE,
        start_new_session=True,
        preexec_fn=lambda: signal.signal(signal.SIGINT, signal.SIG_DFL),
    ) as arena:
        assert wait_for(lambda: Path("asked").exists() and len(os.listdir()) == 4)
        os.killpg(arena.pid, number)
        assert b"Traceback" not in arena.communicate(timeout=60)[1]
    assert arena.returncode != 0
    assert bots_are_gone()
    assert (sorted(os.listdir()), Path("games.jsonl").read_text()) == (["asked", "games.jsonl", "pids"], old)


@pytest.mark.parametrize("victim", ["all, twice, as timeout does", "a worker", "the arena"])
def test_a_signal_to_any_process_ends_them_all_with_a_message(victim):
    # Each bot also notes its worker.
    command = [
        *DURAK,
        "arena",
        shell_bot("echo $PPID >> workers; sleep 600"),
        "thrifty",
        "--jobs",
        "2",
        "--deals",
        "40",
    ]
    with subprocess.Popen(command, stderr=subprocess.PIPE, start_new_session=True, text=True) as arena:
        assert wait_for(lambda: Path("workers").exists() and len(Path("workers").read_text().split()) == 2)
        Path("pids").write_text(Path("pids").read_text() + Path("workers").read_text())
        if victim == "a worker":
            os.kill(int(Path("workers").read_text().split()[0]), signal.SIGKILL)
        elif victim == "the arena":
            arena.kill()
        else:
            arena.terminate()
            os.killpg(arena.pid, signal.SIGTERM)
        said = arena.communicate(timeout=30)[1]
    assert bots_are_gone()
    assert said.startswith({"a worker": "Error: a worker process was killed", "the arena": ""}.get(victim, "Stopped"))
    assert "Traceback" not in said


@pytest.mark.parametrize(
    ("platform", "command", "words"),
    [
        ("win32", r'C:\bots\neil.exe "D:\My bots\a#1" -x', [r"C:\bots\neil.exe", r"D:\My bots\a#1", "-x"]),
        ("linux", r"my\ bot 'a b' c#1", ["my bot", "a b", "c#1"]),
    ],
)
def test_a_commands_paths_are_read_as_its_system_writes_them(monkeypatch, platform, command, words):
    monkeypatch.setattr(sys, "platform", platform)
    assert split_command(command) == words
