"""A session's note, and what the session adds to the notes of those who appear in it."""

from collections import defaultdict
from collections.abc import Iterator

from journal.campaign.queries.passages import Passage, passages
from journal.campaign.replay.session import Chapter
from journal.export.dialect import escaped
from journal.export.markup import NoteWriter, bullets, callout, note, private, section
from journal.export.names import session_path
from journal.story.beats import Throw

# Obsidian's own kinds of callout, which bring their colours.
_CALLOUTS = {"great": "tip", "good": "success", "mixed": "warning", "bad": "failure", "plain": "note"}


def session_label(number: int, title: str) -> str:
    return f"Session {number}: {title}" if title else f"Session {number}"


class Chapters:
    def __init__(self, writer: NoteWriter, numbers: list[int]) -> None:
        self._writer = writer
        self._numbers = numbers
        self.labels: dict[int, str] = {}
        # By entity: the sessions that it appears in, and its lore with the session of each piece.
        self.seen: dict[str, list[int]] = defaultdict(list)
        self.lore: dict[str, list[tuple[int, str]]] = defaultdict(list)

    def note(self, chapter: Chapter) -> bytes:
        writer, number = self._writer, chapter.number
        self.labels[number] = session_label(number, chapter.title)
        writer.linked.clear()
        blocks = [f"# {escaped(self.labels[number])}"]
        blocks.append(chapter.recap and callout("abstract", "Recap", writer.prose(chapter.recap)))
        read = passages(chapter, writer.resolver)
        for passage in read:
            blocks += () if passage.beat.is_background else self._passage(passage)
        blocks += [callout("quote", f"From {escaped(told.by)}", writer.prose(told.text)) for told in chapter.diaries]
        for key in writer.linked | {key: None for beat in chapter.beats if not beat.is_background for key in beat.cast}:
            self.seen[key].append(number)
        for passage in read:
            self._remember(passage, number)
        index = self._numbers.index(number)
        turns = [writer.link(session_path(n), f"Session {n}") for n in self._numbers[max(index - 1, 0) : index + 2]]
        del turns[min(index, 1)]
        about = {"kind": "session", "session": number, "date": chapter.date, "game": chapter.game}
        about["day"] = chapter.day if chapter.day > 1 else None
        about["aliases"] = [chapter.title] if chapter.title else []
        return note(about, [*blocks, *section("Before and after", " · ".join(turns))])

    def _passage(self, passage: Passage) -> Iterator[str]:
        writer, beat, throw = self._writer, passage.beat, passage.throw
        text, headline = writer.prose(beat.text), writer.headline(passage.headline, beat.cast)
        facts = bullets(writer.headline(fact.wording, beat.cast) for fact in passage.open_facts)
        if throw and beat.type in ("oracle", "draw"):
            asked, result = (writer.headline(words, beat.cast) for words in (beat.headline, throw.outcome))
            style, result = ("question", result.capitalize()) if beat.type == "oracle" else ("example", result)
            yield from (callout(style, asked, result, f"*{_arithmetic(throw)}*"), text)
        elif throw:
            yield from (text, callout(_CALLOUTS[throw.tone], headline, _arithmetic(throw), facts, folded=True))
        elif beat.type == "scene":
            yield from (f"## {headline.removeprefix('Scene: ')}", text, facts)
        elif passage.kind == "narration" or beat.type == "session":
            teller = beat.fields.get("by", "") if passage.kind == "narration" else ""
            yield from (text, teller and f"*Told by {escaped(teller)}*", facts)
        elif passage.is_told:
            style = "info" if beat.about else "quote" if text else "note"
            shown = writer.picture(beat.fields.get("image", "")) or writer.pdf(beat.fields.get("pdf", ""))
            yield callout(style, headline, text, shown, facts)
        yield private(escaped(fact.wording) for fact in passage.facts if fact in passage.private)
        if beat.ruling:
            title = "The same ruling" if passage.is_ruling_repeated else "The table ruled"
            yield callout("important", title, writer.prose(beat.ruling), folded=passage.is_ruling_repeated)

    def _remember(self, passage: Passage, number: int) -> None:
        writer, beat = self._writer, passage.beat
        for lore in passage.lore:
            if text := "\n\n".join(
                filter(None, (writer.prose(lore.text), writer.picture(lore.image), writer.pdf(lore.pdf)))
            ):
                self.lore[lore.key].append((number, text))
        # A note has no history of its ties, which is where the site shows these words.
        if beat.type == "relation" and beat.text and not passage.lore:
            self.lore[beat.cast[-1]].append((number, writer.prose(beat.text)))


def _arithmetic(throw: Throw) -> str:
    marks = ((die.face, "**" if die.hit else "" if die.kept else "~~") for die in throw.dice)
    dice = " ".join(f"{mark}{face}{mark}" for face, mark in marks) or "no dice"
    return f"{escaped(throw.pool)}: {dice}, {escaped(throw.tally)}."
