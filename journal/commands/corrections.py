"""`undo`, `amend` and `rule`. Each appends a correction to the log that holds its target."""

import re
from contextlib import suppress
from typing import Annotated, Any, ClassVar

from msgspec import field

from journal.campaign.queries.moves import standing_copies
from journal.campaign.replay.history import History
from journal.campaign.replay.session import shapes_of
from journal.campaign.secrets.replay import replays_for, secret_shapes
from journal.campaign.storage.session_files import SECRET
from journal.campaign.writing.targets import Target, find_target, last_write, mended_outcome
from journal.campaign.writing.transaction import Addition, Result
from journal.commands.access import forbidden
from journal.commands.assignments import assigned, tidied
from journal.commands.command import Command
from journal.commands.context import Context
from journal.commands.declaration import Argument, Option
from journal.commands.names import event_ids
from journal.commands.questions import Interview, Question
from journal.log.convert import field_types
from journal.log.corrections import CORRECTIONS, Amend, Retract
from journal.log.document import Document, Fields
from journal.log.entries import Entry, is_imported
from journal.log.problems import Fault, Refused, objected
from journal.log.writer import as_text, dump
from journal.story.event import Event
from journal.story.names import name_key
from journal.wording import did_you_mean, listing, with_article

# What a player may change, besides `text`, in an event of theirs that already has it. Anything else could reroll the
# dice or act for another, as a style added to the telling of another's roll would.
_OPEN_TO_PLAYERS = {"recap", "title", "style", "was"}


def _own_target(command: Command, word: str, context: Context) -> Target:
    actor = context.actor
    target = find_target(context.history, context.event_id(word), command.session, actor)
    if not actor.is_gm and target.entry.word("author") != actor.name:
        raise forbidden("You may mend only your own events.")
    return target


class Undo(Command):
    """Take back an event: the last one written here, or any by its id.

    The narration that tells it goes too. To bring it back, undo the retract's own id.

    Example: journal undo
    """

    access: ClassVar = "player"

    id: Annotated[str, Argument(metavar="ID", offer=event_ids)] = ""

    def additions(self, context: Context) -> list[Addition]:
        if self.id:
            target = _own_target(self, self.id, context)
            targets = [(target.session, one) for one in target.with_repeats()]
            # The event comes back where it was, and must not count twice.
            for move in (one for one in target.log.moves if one.id == target.entry.id):
                targets += standing_copies(context.history, move)
        else:
            targets = last_write(context.history, context.actor, self.session)
        is_run = not self.id and any(is_imported(one) for _, one in targets)
        retracts = [(number, self.signed(Retract(of=one, of_run=is_run))) for number, one in targets]
        # A bare undo is no new write, or a second one would bring the first back.
        return [Addition(number, retract, can_undo=bool(self.id)) for number, retract in retracts]

    def remark(self, result: Result, context: Context) -> None:
        # A write of several events, such as a move, would come back only in part.
        is_single = len(result.entries) == 1
        if result.entries[0].get("of_run"):
            context.hints.append("That was a whole import. The next one starts afresh from the notes.")
        elif is_single and not context.transaction.options.dry_run and result.impact and result.impact.gone:
            context.hints.append(f"`undo {result.entries[0]['id']}` brings it back.")
        gone = result.impact.gone if result.impact and result.session != SECRET else []
        # A move that is undone, or a second reveal of one secret, leaves it public.
        untold = {secret for beat in gone for secret in beat.fields.get("reveals", ())}
        if untold - context.history.present().state.revealed.keys():
            context.hints.append("It is a secret again, but the log keeps its words, and a sync shares the log.")


class AmendEvent(Command):
    """Correct an event, and see what changes downstream.

    --ruling settles every objection that the change causes, and --after moves the event. -m notes why you amend.

    Example: journal amend 7kq2mxv4 --set dice=6,4,2,5,4 --dry-run
    """

    access: ClassVar = "player"
    edits = ".yaml"

    id: Annotated[str, Argument(metavar="ID", ask="The event’s id (`log` shows them)", offer=event_ids)]
    pairs: Annotated[list[str], Option("Repeat it. No value drops the field.", "FIELD=VALUE", prose=True)] = field(
        default=[], name="set"
    )
    edited: dict[str, Any] = {}  # the fields that differ after the editor

    def _target(self, context: Context) -> Target:
        target = _own_target(self, self.id, context)
        if target.entry.type in CORRECTIONS:
            raise Fault("A correction cannot be amended.", f"Take it back with `journal undo {target.entry.id}`.")
        if context.actor.is_gm and target.session == SECRET and (player := target.entry.word("shared_with")):
            # Only `reveal` and `whisper` see to it that the words name no other secret.
            remedy = f"Use `journal undo {target.entry.id}`, and tell it anew."
            raise Fault(f"{player} has seen this as it stands.", remedy)
        return target

    def _editable(self, context: Context) -> dict[str, Any]:
        return {name: value for name, value in self._target(context).entry.values.items() if name not in ("id", "at")}

    def draft(self, context: Context) -> str:
        return dump(self._editable(context))

    def take_draft(self, written: str, file: str, context: Context) -> None:
        old, document = self._editable(context), Document(file, written.encode())
        if document.warnings:
            raise Refused(*document.warnings)
        if len(document.roots) != 1 or not isinstance(new := document.roots[0], Fields):
            raise Fault("The edited event is no longer one set of fields.", "Keep one `field: value` on each line.")
        self.edited = {name: new.get(name, "") for name in old | new if new.get(name, "") != as_text(old.get(name, ""))}

    def additions(self, context: Context) -> list[Addition]:
        history, target = context.history, self._target(context)
        number, entry = target.session, target.entry
        shapes = secret_shapes(history.present().state) if number == SECRET else shapes_of(history.game(number))
        values = self._changes(entry, shapes)
        own_words = {"text", *_OPEN_TO_PLAYERS.intersection(entry.values)}
        if not context.actor.is_gm and (self.after or values.keys() - own_words):
            raise forbidden("You may change only the words of your events.")
        if self.after:
            values["after"] = context.event_id(self.after)
        if self.ruling.strip() and (not values or (number, entry.id) in objected(history.present().all_problems())):
            values["ruling"] = self.ruling
        if not values:
            ways = "Give `--set FIELD=VALUE`, `--edit`, `--after` or `--ruling`."
            raise Fault("Nothing would change.", "For other words, give `--set text=WORDS`." if self.text else ways)
        if (entry.word("outcome") or entry.word("total")) and not values.keys() <= {"text", "ruling", "after"}:
            values = mended_outcome(history, target, values) | values
        amends = [self.signed(Amend(of=entry.id, set=values))]
        if number == SECRET and context.actor.is_gm and values.get("was") and values.get("name"):
            from journal.campaign.secrets.namesakes import following_amends

            amends += following_amends(history, entry.id, str(values["name"]))
        if "after" in values:
            amends += [Amend(of=teller, set={"of": entry.id, "after": entry.id}) for teller in target.tellers()]
        return [Addition(number, amend) for amend in amends]

    def _changes(self, entry: Entry, shapes: dict[str, type[Event]]) -> dict[str, Any]:
        kind = Entry("", assigned(self.pairs, {}, {})).type or str(self.edited.get("type", entry.type))
        types = field_types(shapes[kind]) if kind in shapes else {}
        values = self.edited | assigned(self.pairs, types, entry.values)
        for name in values:
            if types and name not in types and name not in entry.values and name != "type":
                remedy = did_you_mean(name, types, f"Its fields are {listing(types)}.")
                raise Fault(f"{with_article(kind).capitalize()} has no field `{name}`.", remedy)
        values = tidied(values, types)
        if "was" not in values and (name := shapes.get(entry.type, Event).introduces) in values:
            values |= _old_spelling(entry, name, str(values[name]))
        return values

    def remark(self, result: Result, context: Context) -> None:
        amend = result.entries[0]
        spellings = amend["set"].get("was")
        if spellings and not (result.session == SECRET and context.history.present().state.find(spellings[-1])):
            context.hints.append(
                f"“{spellings[-1]}” still leads to them. `amend {amend['of']} --set was=` frees that name."
            )


def _old_spelling(entry: Entry, field: str, new_name: str) -> dict[str, Any]:
    """Links, secrets and later events that use the old spelling go on meaning the same one."""
    old_name, earlier = entry.word(field), entry.values.get("was", [])
    if not old_name or name_key(old_name) == name_key(new_name):
        return {}
    return {"was": [*(earlier if isinstance(earlier, list) else [earlier]), old_name]}


class Rule(Command):
    """Settle standing objections with one ruling: all, or those named.

    Example: journal rule "We keep what we saw at the table."
    """

    why: Annotated[str, Argument(metavar="WHY [ID]...", offer=event_ids, prose=True)] = ""

    def additions(self, context: Context) -> list[Addition]:
        every = objected(context.history.present().all_problems())
        words, named = self.why.split(), set[str]()
        every += _objected_secrets(context.history, words)
        while words and (any(words[-1] == event for _, event in every) or _looks_like_id(words[-1])):
            named.add(words.pop())
        ruling = re.sub(r'^"([^"]*)"$', r"\1", " ".join(words)) or self.ruling or self.text
        if not ruling.strip():
            raise Fault("Give the table's reason.", code="usage")
        chosen = [(n, event) for n, event in every if self.session in (None, n) and (not named or event in named)]
        missing = named - {event for _, event in chosen}
        if missing or not chosen:
            against = f" against {min(missing)}" if missing else ""
            raise Fault(f"No objection stands{against}.", "`journal check` lists those that do.")
        return [Addition(number, Amend(of=event, set={"ruling": ruling})) for number, event in chosen]

    def interview(self, context: Context) -> Interview:
        if not (self.why or self.ruling or self.text):
            self.why = yield Question("Why does it stand?")

    def remark(self, result: Result, context: Context) -> None:
        result.settled = len(result.entries)
        if result.impact and not result.impact.changes:
            result.impact = None


def _objected_secrets(history: History, words: list[str]) -> list[tuple[int, str]]:
    """Only those whose ids are among the words, since the table may be watching."""
    # Trouble with the secrets must not stop a public ruling.
    with suppress(Refused, OSError):
        if history.has_secrets() and (ids := history.log(SECRET).by_id.keys() & words):
            found = (event for replay in replays_for(history) for _, event in objected(replay.problems))
            return [(SECRET, event) for event in found if event in ids]
    return []


def _looks_like_id(word: str) -> bool:
    return re.fullmatch(r"(?=.*\d)[\da-z]{8}", word) is not None
