"""The files of every theme, by a name such as `base/layout.html`: the packaged ones, and the workspace's over them."""

import os
from collections.abc import Iterable
from importlib import import_module
from pathlib import Path

from journal.campaign.games import load_game
from journal.campaign.storage.workspace import packaged

# Where a packaged template is kept once a workspace has one of its name.
REPLACED = ".packaged/"
_PACKAGED = packaged("themes")


def theme_files(root: Path) -> dict[str, bytes]:
    return _laid_over(own_files(root), _files_under(_PACKAGED))


def own_files(root: Path) -> dict[str, bytes]:
    return {} if root / "themes" == _PACKAGED else _files_under(root / "themes")


def with_games(files: dict[str, bytes], games: Iterable[str]) -> dict[str, bytes]:
    """A game from another distribution brings its theme as the folder `theme` in its package."""
    for game in games:
        package = import_module(load_game(game).package).__path__[0]
        files = _laid_over(files, _files_under(Path(package, "theme"), f"{game}/"))
        if shared := load_game(game).theme:
            own = {game + name.removeprefix(shared): files[name] for name in files if name.startswith(f"{shared}/")}
            files = _laid_over(files, own)
    return files


def is_packaged(file: str, files: dict[str, bytes]) -> bool:
    return file.startswith(REPLACED) or (REPLACED + file not in files and (_PACKAGED / file).exists())


def _laid_over(own: dict[str, bytes], stock: dict[str, bytes]) -> dict[str, bytes]:
    replaced = {REPLACED + name: stock[name] for name in own.keys() & stock.keys() if name.endswith(".html")}
    return dict(sorted((stock | own | replaced).items()))


def _files_under(folder: Path, prefix: str = "") -> dict[str, bytes]:
    """Links are not followed: git can deliver one that points at any file on the reader's machine."""
    files: dict[str, bytes] = {}
    if folder.is_symlink() or not folder.is_dir():
        return files
    for item in os.scandir(folder):
        if item.name.startswith((".", "#")) or item.name.endswith("~"):
            continue
        if item.is_dir(follow_symlinks=False):
            files |= _files_under(folder / item.name, f"{prefix}{item.name}/")
        elif item.is_file(follow_symlinks=False):
            with open(item.path, "rb") as file:
                files[prefix + item.name] = file.read()
    return files
