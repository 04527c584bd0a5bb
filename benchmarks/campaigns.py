"""Legal Broken Moons campaigns from a seed: `python -m benchmarks.campaigns SIZE DIR [--seed N]`."""

from collections.abc import Iterator
from datetime import UTC, datetime, timedelta
from itertools import count, islice
from pathlib import Path
from random import Random

import click
import yaml
from msgspec import Struct

from benchmarks.players import GM, Players
from journal.campaign.storage.session_files import new_file_name
from journal.campaign.storage.workspace import SETTINGS
from journal.games.moons.game import GAME
from journal.log.convert import plain
from journal.log.entries import spell_id
from journal.log.problems import Fault
from journal.log.writer import dump, node_of
from journal.story.beats import Beat
from journal.story.event import Event, type_of
from journal.story.state import SessionState

SLUG = "the-long-road"
_FIRST_EVENING = datetime(2020, 1, 4, 19, tzinfo=UTC)


class Size(Struct, frozen=True):
    sessions: int
    events: int  # in each session
    people: int


SIZES = {
    "usual": Size(30, 150, 100),
    "medium": Size(100, 200, 200),
    "large": Size(300, 200, 400),
    "huge": Size(3000, 200, 4000),
}


class Sitting:
    """One session's log, as the commands would have written it."""

    def __init__(self, players: Players, number: int) -> None:
        self.rng, self.state = players.rng, players.state
        self.state.session = SessionState(number, GAME.name)
        self.clock = _FIRST_EVENING + timedelta(weeks=number - 1)
        self.entries: list[str] = []

    def offer(self, event: Event) -> None:
        """Plays and logs the event, if the rules allow it."""
        try:
            if [*GAME.review(event, self.state), *event.check(self.state)]:
                return
        except Fault:
            return
        self.clock += timedelta(seconds=self.rng.randint(10, 110))
        event.id, event.at = spell_id(self.rng.randbytes(8)), self.clock
        beat = self.state.session.beats[event.id] = Beat(event.id, type_of(type(event)), 0, {})
        event.apply(self.state, beat)
        GAME.witness(event, self.state, beat)
        # The writer's own layout through the C emitter, which is several times as fast and differs only for emoji.
        node = yaml.SequenceNode("tag:yaml.org,2002:seq", [node_of(plain(event))])
        self.entries.append(yaml.serialize(node, Dumper=yaml.CSafeDumper, allow_unicode=True, width=1 << 30))


def logs(size: Size, seed: int) -> Iterator[bytes]:
    """Session after session. It goes on past the size's last, for whoever needs one more evening."""
    players = Players(Random(seed))
    for number in count(1):
        sitting = Sitting(players, number)
        sitting.offer(players.opening(sitting.clock.date()))
        for event in players.founding() if number == 1 else ():
            sitting.offer(event)
        while (played := len(sitting.entries)) < size.events - 1:
            progress = (number - 1 + min(2 * played / size.events, 1)) / size.sessions
            sitting.offer(players.person() if len(players.people) < int(progress * size.people) else players.move())
        sitting.offer(players.recap() if number % 2 else players.narration(""))
        yield "\n".join(sitting.entries).encode()


def log_path(root: Path, number: int) -> Path:
    return root / "campaigns" / SLUG / "sessions" / new_file_name(number)


def generate(size: Size, root: Path, seed: int = 1) -> Iterator[bytes]:
    """Writes a workspace with one campaign, and returns the logs of the evenings still to come."""
    sessions = log_path(root, 1).parent
    sessions.mkdir(parents=True)
    settings = {"format": 1, "id": f"sample{seed}", "title": "The Long Road", "game": GAME.name, "gm": GM}
    (sessions.parent / SETTINGS).write_bytes(dump(settings).encode())
    coming = logs(size, seed)
    for number, log in enumerate(islice(coming, size.sessions), 1):
        log_path(root, number).write_bytes(log)
    return coming


@click.command()
@click.argument("size", type=click.Choice(list(SIZES)))
@click.argument("folder", metavar="DIR", type=click.Path(file_okay=False, path_type=Path))
@click.option("--seed", default=1, show_default=True, help="The same seed gives the same bytes.")
def main(size: str, folder: Path, seed: int) -> None:
    """Write a sample campaign into the workspace DIR."""
    if (folder / "campaigns" / SLUG).exists():
        raise click.ClickException(f"{folder} holds {SLUG} already. Choose another folder.")
    generate(SIZES[size], folder, seed)
    click.echo(folder / "campaigns" / SLUG)


if __name__ == "__main__":
    main()
