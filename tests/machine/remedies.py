"""What a user does when `sync` or `merge` stops: whatever its message says."""

import re
from itertools import chain

_TRIES = 12


def see_through(table, player, command, is_same):
    """Runs the command until it succeeds. `is_same` answers whether two namesakes, or two evenings, are one."""
    answers = {}
    for _ in range(_TRIES):
        result = player.attempt(*command, *chain(*answers.values()))
        if result.exit_code == 0:
            return
        message = " ".join(result.output.split())
        answers.pop("name", None)
        if asked := re.search(r"--rename (\w+) NEW", message):
            is_one = is_same and f"--same {asked[1]}" in message
            answers["name"] = ["--same", asked[1]] if is_one else ["--rename", asked[1], table.marks.name()]
            # Making them one may undo the second.
            table.excuse_name(player, asked[1])
        elif "--renumber" in message:
            answers["evening"] = ["--join" if is_same and "--join" in message else "--renumber"]
        elif asked := re.search(r"last entry \(.*?(told\d+x).*\) has given way to yours \((.*?)\)", message):
            answers["edit"] = ["--keep", "mine" if asked[1] in asked[2] else "theirs"]
        elif "Both sides changed" in message and table.moved:
            # Both made one move, and only one had an amend. That follows the move whichever is kept.
            answers["edit"] = ["--keep", "mine" if is_same else "theirs"]
        else:
            assert _undo_error(table, player), f"There is no way on from: {result.output}"
    raise AssertionError(f"Its own advice does not get `{command[0]}` through.")


def _undo_error(table, player):
    broken = [problem["event"] for problem in player.errors() if problem["event"]]
    return broken and table.take_back(player, broken[0], "--force")
