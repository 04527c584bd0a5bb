"""Notes and campaign change in any order, and each import holds. JOURNAL_GAMES=200 tries that many orders."""

import os
from random import Random

import pytest

from tests.importing.upkeep import Upkeep


@pytest.mark.parametrize("seed", range(int(os.environ.get("JOURNAL_GAMES", "12"))))
def test_nothing_is_lost_doubled_or_leaked_by_importing_again(vault, monkeypatch, seed):
    # Ids come from here, and a failure must repeat.
    monkeypatch.setattr(os, "urandom", Random(1).randbytes)
    chance, gm = Random(seed), Upkeep(vault, is_begun=seed % 4 > 1)
    for _ in range(30):
        # Every other order keeps to a few notes, so that more happens to each.
        getattr(gm, chance.choice(gm.STEPS))(chance.randrange(3 if seed % 2 else 12), chance.randrange(12))
    gm.take_advice()
