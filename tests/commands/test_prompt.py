"""`play` on a real terminal."""

import os
import subprocess
import sys
from contextlib import suppress
from pathlib import Path

from tests.conftest import not_on_windows

pytestmark = not_on_windows


def type_in(table, lines, replies=()):
    """Types each line once the prompt has taken the terminal, which it does by turning on bracketed paste."""
    keyboard, terminal = os.openpty()
    env = os.environ | {"TERM": "xterm", "PROMPT_TOOLKIT_NO_CPR": "1"}
    streams = dict.fromkeys(("stdin", "stdout", "stderr"), terminal)
    with subprocess.Popen([sys.executable, "-m", "journal", "play"], cwd=table.root, env=env, **streams) as play:
        os.close(terminal)
        screen = b""
        for count, line in enumerate([*lines, "quit"], 1):
            while screen.count(b"\x1b[?2004h") < count:
                screen += os.read(keyboard, 65536)
            os.write(keyboard, f"{line}\r".encode())
            for question, reply in replies if count == 1 else ():
                while question.encode() not in screen:
                    screen += os.read(keyboard, 65536)
                os.write(keyboard, f"{reply}\r".encode())
        with suppress(OSError):
            while more := os.read(keyboard, 65536):
                screen += more
    os.close(keyboard)
    assert play.returncode == 0
    return screen.decode()


def test_the_history_keeps_slips_but_nothing_that_touched_a_secret(moons):
    secret, public = (moons.json(line)["id"] for line in ("person Yan --secret", "narrate Hello"))
    kept = ["roll kesh runner", f"amend {public} --set txet=Goodbye"]
    hidden = [
        "person Zed -m A traitor \\",
        "and a spy --secret",
        "note sil traitor --Sercet",
        f"amend {secret} --set txet=traitor",
    ]
    assert "Kesh · Savagery" in type_in(moons, [kept[0], *hidden, "reveal Yan --bad", "secrets", kept[1]])
    history = Path(moons.campaign.user_state.folder, "typed").read_text(encoding="utf-8").splitlines()
    assert [line[1:] for line in history if line.startswith("+")] == kept


def test_init_asks_for_the_game_and_the_gm(table):
    keyboard, terminal = os.openpty()
    os.write(keyboard, b"blades\nDana\n")
    streams = dict.fromkeys(("stdin", "stdout", "stderr"), terminal)
    subprocess.run([sys.executable, "-m", "journal", "init", "Crew"], cwd=table.root, check=True, timeout=60, **streams)
    os.close(terminal)
    os.close(keyboard)
    assert (table.campaign.settings.game, table.campaign.settings.gm) == ("blades", "Dana")
