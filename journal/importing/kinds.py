"""What kind of subject a note is about, from its front matter, its folders or its tags."""

import re

from journal.importing.notes import Note
from journal.importing.privacy import is_private_folder_name, is_private_mark

HERO = "character"
_WORDS = {
    HERO: "pc, player, player character, party, party member, the party, hero, heroe, speler",
    "person": "npc, people, person, character, cast, non player character, villain, ally, personen, personage",
    "place": "place, location, locatie, plaatsen, settlement, region, city, town, village, building, planet, sector, "
    "continent, dungeon, geography, atlas",
    "faction": "faction, organization, organisation, group, guild, factie",
    "creature": "creature, monster, enemy, bestiary, beast, animal, pet",
    "item": "item, thing, equipment, loot, artifact, magic item, object",
    "deity": "deity, god, pantheon",
    "thread": "quest, thread, mystery, hook, plot, mission, vow",
}
_KINDS = {word: kind for kind, words in _WORDS.items() for word in words.split(", ")}
_IRON_VAULT = {"character": HERO, "progress": "thread", "clock": "thread"}
_NO_KIND = ("clock", "handout", "session")
_NO_HERO = re.compile(r"(?i)\b(party|inventory|loot|treasure|overview|list|notes|players|pcs)\b")
_KIND_PROPERTIES = ("type", "kind", "category")


def _singular(name: str) -> str:
    words = " ".join(re.findall(r"[^\W\d_]+", re.sub(r"^.*['’]s |['’]s$", "", name.lower())))
    return words if words in ("series", "species") else re.sub(r"(?<![sui])s$", "", re.sub(r"ies$", "y", words))


def _named(word: str) -> str:
    if (bare := word.partition("(")[0].strip()) != word.strip():
        # "NPCs (minor)" holds people. So does "PCs (retired)", which must not join the party.
        return _named(bare).replace(HERO, "person")
    return _KINDS.get(_singular(word)) or _KINDS.get(word.lower().removesuffix("s")) or _KINDS.get(word.lower(), "")


def states_its_kind(note: Note, *, by_tag: bool) -> bool:
    """A nested tag such as #place/waterdeep may only say what the note is about."""
    tags = [tag for tag in note.tags if by_tag and "/" not in tag]
    return bool(note.first("iron_vault_kind")) or any(map(_named, (*note.all(*_KIND_PROPERTIES), *tags)))


def known_kind(note: Note) -> str:
    """One of the kinds above, or ""."""
    if kind := _IRON_VAULT.get(note.first("iron_vault_kind")):
        return kind
    folders = note.folders[:-1] if note.folders[-1:] == (note.stem,) else note.folders
    # A group's folder may hold more than its members, so only the nearest one makes a character.
    outer = [kind.replace(HERO, "") for kind in map(_named, folders)]
    tags = [_named(part) for tag in note.tags for part in tag.split("/") if part.lower() != "party"]
    filed = [*map(_named, folders[-1:]), *outer]
    # A tag and a folder that agree outweigh a nearer folder: an #npc in People/Missions is no quest.
    agreed = [kind for kind in filed if kind in tags and filed[0] != HERO]
    kinds = [*map(_named, note.all(*_KIND_PROPERTIES)), *agreed, *filed, *tags]
    kind = next(filter(None, kinds), "")
    if kind in ("", "person") and (HERO in tags or note.first("player", "played_by")):
        kind = HERO
    return "note" if kind == HERO and _NO_HERO.search(note.stem) else kind


def kind_of(note: Note) -> str:
    folder = [name for name in note.folders[-1:] if name != note.stem and not is_private_folder_name(name)]
    words = (*note.all(*_KIND_PROPERTIES), *folder, *note.tags)
    other = next(filter(None, (_singular(word) for word in words if not is_private_mark(word))), "note")[:60]
    return known_kind(note) or ("note" if other in (*_NO_KIND, *_KINDS) else other)
