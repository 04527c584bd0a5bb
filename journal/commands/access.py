"""What a player may do. The GM, and whoever is at the host's terminal, may do everything."""

from collections.abc import Iterable

from journal.campaign.games import load_game
from journal.campaign.storage.session_files import SECRET
from journal.campaign.writing.actor import Actor
from journal.campaign.writing.transaction import Options, Result
from journal.commands.command import Command
from journal.commands.context import Context
from journal.commands.names import character, roles
from journal.log.problems import Fault, Refused
from journal.story.beats import Beat
from journal.story.names import same_name
from journal.story.state import PARTY, CampaignState

_NOT_YOURS = "You may act only for your own characters."
_WORDS = ("narration", "session")


def forbidden(fault: str) -> Fault:
    return Fault(fault, "Ask the GM.", code="forbidden")


def player_of(state: CampaignState, name: str) -> str:
    """In some games the players play themselves."""
    found = state.find(name)
    return (found and found.player) or name


def player_names(state: CampaignState) -> list[str]:
    return list(dict.fromkeys([*state.players(), *(player_of(state, name) for name in roles(state).values())]))


def _played(state: CampaignState) -> list[str]:
    in_roles = filter(None, map(state.find, roles(state).values()))
    return list(dict.fromkeys([*state.heroes, *(entity.key for entity in in_roles)]))


def own_characters(state: CampaignState, player: str) -> list[str]:
    """Their keys. In a game with neither sheets nor roles, that is the person of their own name."""
    people = (key for key, entity in state.entities.items() if entity.kind == "person")
    played = (state.entities[key] for key in _played(state) or people)
    return [entity.key for entity in played if same_name(player, [entity.player or entity.name])]


def runs_the_world(actor: Actor, state: CampaignState) -> bool:
    return actor.is_gm or bool(same_name(actor.name, load_game(state.session.game).world_players(state)))


def may_use(access: str, actor: Actor, state: CampaignState) -> bool:
    """Whether a command with this `access` is of any use to them."""
    return actor.is_gm or access in ("player", "owner") or (access == "world" and runs_the_world(actor, state))


def check_access(command: Command, actor: Actor, options: Options) -> None:
    """All that can be said without the logs."""
    if actor.is_gm:
        return
    if command.access == "gm":
        raise forbidden("Only the GM may do this.")
    if command.secret or command.ruling.strip() or options.force:
        raise forbidden("Only the GM may keep secrets, make rulings or force a change.")


def add_if_allowed(command: Command, context: Context) -> Result:
    """Whom a command touches is known only once it has been played, so most of the judging comes after that."""
    actor, transaction = context.actor, context.transaction
    if actor.is_gm:
        return transaction.add(command.additions(context), command.ruling)
    if not may_use(command.access, actor, context.history.present().state):
        raise forbidden("Only whoever runs the world may do this.")
    try:
        additions = command.additions(context)
        if not actor.is_confirmed and any(addition.session == SECRET for addition in additions):
            raise forbidden(f"Whispers wait until the GM has confirmed that you are {actor.name}.")
        result = transaction.add(additions)
    except (Fault, Refused):
        # What is wrong with it is no business of theirs, and could tell what another carries.
        _check_named(command, context)
        raise
    if result.beat:
        _check_time(command, context, result.session, result.beat)
        _check_characters(command, context, result.beat)
    return result


def _check_named(command: Command, context: Context) -> None:
    state, who = context.history.present().state, getattr(command, "who", "")
    if command.access == "owner" and isinstance(who, str):
        found = state.find(character(state, who))
        if found and found.key in _others(command, context.actor, state):
            raise forbidden(_NOT_YOURS)


def _check_time(command: Command, context: Context, session: int, beat: Beat) -> None:
    """Words can be added anywhere. Anything else would change what followed it."""
    is_past = session not in (context.history.latest, SECRET)
    if (is_past or command.after) and (beat.type not in _WORDS or (is_past and beat.facts)):
        raise forbidden("You may add only words to what has been played.")


def _check_characters(command: Command, context: Context, beat: Beat) -> None:
    actor, state = context.actor, context.history.present().state
    own, others = own_characters(state, actor.name), _others(command, actor, state)

    def is_theirs(keys: Iterable[str]) -> bool:
        return any(
            key in own or state.entities[key].kind == PARTY or command.is_open_to_all(state, key) for key in keys
        )

    if command.access == "owner":
        if beat.cast and not is_theirs(_acting(beat)):
            raise forbidden(_NOT_YOURS)
        return
    speaker = str(beat.fields.get("by", ""))
    voices = [state.gm, "GM", *player_names(state), *map(state.name, others)]
    if speaker and same_name(speaker, voices) and not same_name(speaker, [actor.name, *map(state.name, own)]):
        raise forbidden("You may speak only for yourself and your own characters.")
    if runs_the_world(actor, state):
        return
    told = state.session.beats.get(beat.of)
    # Those who rolled together tell together what it cost.
    partners = _acting(told) if told and told.throw and is_theirs(_acting(told)) else []
    carried = ("items", "counts.")
    touched = {fact.subject for fact in beat.facts if fact.subject in others or fact.field.startswith(carried)}
    if not all(is_theirs([key]) for key in touched.difference(partners)) or ("style" in beat.fields and not partners):
        raise forbidden(_NOT_YOURS)


def _acting(beat: Beat) -> list[str]:
    """Whoever only helps a roll, or is only acted on, comes later in the cast."""
    return beat.cast[: len(beat.throw.players) if beat.throw else 1]


def _others(command: Command, actor: Actor, state: CampaignState) -> set[str]:
    """The keys of the characters that other players play."""
    played = {key for key in _played(state) if not command.is_open_to_all(state, key)}
    return played.difference(own_characters(state, actor.name))
