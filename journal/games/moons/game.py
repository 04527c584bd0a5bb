"""Under the Broken Moons: what it is made of, and how it meets the shared story."""

from collections.abc import Callable, Iterable, Sequence
from typing import Any

from msgspec import to_builtins
from msgspec.structs import asdict

from journal.games.moons.panels import beast_sheet, wanderer_sheet
from journal.games.moons.rules.actions import Action, Focus, Roll, focus_demand
from journal.games.moons.rules.adjustment import Adjustment
from journal.games.moons.rules.creation import Wanderer
from journal.games.moons.rules.growth import Advance, Xp
from journal.games.moons.rules.injuries import Injury, Rest, Retirement, Treatment, clear_grazes
from journal.games.moons.rules.lore import Beast, Sorcery, Tomb, TombRevealed, TombSealed
from journal.games.moons.rules.pool import STYLES
from journal.games.moons.rules.sheet import Sheet, artifacts_of, check_no_ritual, moons_state
from journal.log.problems import Fault
from journal.story.advice import Advice, Step
from journal.story.beats import Beat
from journal.story.event import Event, Objection
from journal.story.game import Game
from journal.story.panels import Panel
from journal.story.panels import Sheet as SheetPanel
from journal.story.places import Map
from journal.story.state import CampaignState
from journal.story.telling import Narration, Scene
from journal.story.travel import Travel
from journal.story.world import DRAWN_KINDS
from journal.wording import clip, did_you_mean, listing

_HARMS = "grazed?|wound|wounded|debilitated|dead"
# What a chapter keeps of each sheet.
_CLOSING = (
    *("key", "player", "lifepath", "stats", "tags", "focus", "markers", "must_change_focus"),
    *("grazed", "wounds", "condition", "retired", "absent", "xp", "xp_total", "advances"),
)


class Moons(Game):
    name = "moons"
    title = "Under the Broken Moons"
    events = (
        *(Wanderer, Roll, Action, Focus),
        *(Injury, Rest, Treatment, Retirement),
        *(Xp, Advance, Adjustment),
        *(Beast, Sorcery, TombSealed, TombRevealed),
    )
    secret_events = (Tomb,)
    commands = {
        "wanderer": ".commands.wanderer:MakeWanderer",
        "roll": ".commands.rolling:RollPool",
        "odds": ".commands.rolling:Odds",
        "act": ".commands.sheets:Act",
        "focus": ".commands.sheets:MoveFocus",
        "hurt": ".commands.sheets:Hurt",
        "rest": ".commands.sheets:TakeRest",
        "heal": ".commands.sheets:Heal",
        "xp": ".commands.sheets:GiveXp",
        "advance": ".commands.sheets:SpendAdvance",
        "adjust": ".commands.sheets:Adjust",
        "retire": ".commands.sheets:Retire",
        "map begin": ".commands.ritual:BeginMap",
        "map drop": ".commands.ritual:DropDice",
        "map move": ".commands.ritual:MoveDie",
        "map more": ".commands.ritual:AskForMore",
        "map fewer": ".commands.ritual:AskForFewer",
        "map name": ".commands.ritual:NamePlace",
        "map finish": ".commands.ritual:FinishMap",
        "map abandon": ".commands.ritual:AbandonMap",
        "map roll": ".commands.world:RollMap",
        "beast": ".commands.world:MakeBeast",
        "sorcery": ".commands.world:DefineSorcery",
        "tomb": ".commands.tomb:TheTomb",
        "tomb hide": ".commands.tomb:HideTomb",
        "tomb reveal": ".commands.tomb:RevealTomb",
    }
    phrases = {
        r"(graze|wound) (?P<who>.+)": r"hurt \g<who> \1",
        rf"(?P<who>.+?) (?:is|are|gets?|takes?)(?: an?| another)? ({_HARMS})": r"hurt \g<who> \2",
        r"kill (?P<who>.+)": r"hurt \g<who> dead",
        r"treat (?P<who>.+)": r"heal \g<who>",
        r"(?P<who>.+?) focus(?:es)?(?: on)? (savagery|sorcery|science)": r"focus \g<who> \2",
        r"(?P<who>.+?) gives (.+?) (?:an |1 )?xp( for .+)?": r"xp \2 from \g<who>\3",
        r"(?:we|all|everyone) rests?": "rest",
    }
    pages = ".pages:PAGES"
    seat = ".seat:SEAT"
    passing = frozenset({"markers", "xp_total", "sheet"})
    summed_up = frozenset({"map-rolled", "map-dropped", "map-moved", "map-asked", "map-named"})
    draws_land = True
    belongings = frozenset({"items", "artifacts", "artifact", "other", "private_item"})
    place_kinds = DRAWN_KINDS

    def rare_events(self) -> Sequence[type[Event]]:
        from journal.games.moons.rules.ritual import EVENTS

        return EVENTS

    def review(self, event: Event, state: CampaignState) -> Iterable[Objection]:
        if isinstance(event, Map) and event.places:
            check_no_ritual(state)
        if isinstance(event, Narration) and event.style:
            if event.style.lower() not in STYLES:
                remedy = did_you_mean(event.style, STYLES, f"Choose {listing(STYLES, 'or')}.")
                raise Fault(f"`style` cannot be “{clip(event.style)}”.", remedy, "style")
            told = state.session.beats.get(event.of)
            if not (told and told.throw and told.throw.tone == "great"):
                fault = "Only a roll that succeeded with style can be told with a style."
                yield Objection(fault, "That takes three hits more than the obstacle.", "style")

    def witness(self, event: Event, state: CampaignState, beat: Beat) -> None:
        if isinstance(event, Scene):
            clear_grazes(state, moons_state(state).sheets, beat)
        elif isinstance(event, Travel) and event.ends_scene:
            clear_grazes(state, [key for key in beat.cast if key in moons_state(state).sheets], beat)

    def advice(self, state: CampaignState, beat: Beat | None) -> Iterable[Advice]:
        sheets = moons_state(state).sheets
        if moons_state(state).ritual:
            if beat is None or beat.type.startswith(("map", "place", "rename", "wanderer")):
                from journal.games.moons.worldgen import turns

                yield from turns.advice(state)
        elif beat is None and not sheets:
            yield Advice("Each player makes a Wanderer", [Step("wanderer", {"name": None})])
            yield Advice("Then make the World, together or at once", [Step("map begin"), Step("map roll")])
        elif beat and beat.type == "wanderer" and not state.places:
            steps = [Step("map begin"), Step("map roll"), Step("map image", {"file": None})]
            yield Advice("When every player has a Wanderer, make the World, or use your own drawing", steps)
        acting = beat.cast[:1] if beat and beat.type in ("roll", "action") else []
        for key in acting if beat else state.party():
            if key in state.session.absent:
                step = Step("session", {"session": state.session.number, "all_present": True})
                yield Advice(f"{state.name(key)} is marked absent. If they have come", [step])
            if key in sheets and sheets[key].must_change_focus:
                yield focus_demand(state.entities[key], sheets[key])

    def panels(self, state: CampaignState) -> list[Panel]:
        world = moons_state(state)
        panels: list[Panel] = [wanderer_sheet(state.entities[key], sheet) for key, sheet in world.sheets.items()]
        if world.ritual:
            from journal.games.moons.worldgen import turns

            panels.append(turns.progress(state))
        return panels

    def sheet(self, state: CampaignState, key: str) -> SheetPanel | None:
        world = moons_state(state)
        if key in world.sheets:
            return wanderer_sheet(state.entities[key], world.sheets[key])
        return beast_sheet(key, world.beasts[key]) if key in world.beasts else None

    def private_things(self, state: CampaignState) -> dict[str, str]:
        return {key: sheet.private_item for key, sheet in moons_state(state).sheets.items() if sheet.private_item}

    def ordinary_things(self, state: CampaignState, beats: Callable[[int], list[Beat]]) -> Iterable[str]:
        for number in sorted({sheet.made_in for sheet in moons_state(state).sheets.values()}):
            for beat in beats(number):
                if beat.type == "wanderer" and (items := beat.fields.get("items")):
                    yield from (items.get("open", ""), *items.get("other", ()))

    def status(self, state: CampaignState) -> dict[str, Any]:
        world = moons_state(state)
        wanderers = {}
        for key, sheet in world.sheets.items():
            relations = {state.name(other): kind for other, kind in state.relations.get(key, {}).items()}
            things = {"items": list(state.entities[key].items), "relations": relations}
            wanderers[state.name(key)] = _sheet_status(state, key, sheet) | things
        tomb = "proven" if world.tomb_proven else "unverified" if world.tomb else "sealed" if world.seal else None
        values: dict[str, Any] = {
            "wanderers": wanderers,
            "beasts": {state.name(key): {"key": key} | asdict(anatomy) for key, anatomy in world.beasts.items()},
            "sorcery": world.sorcery or None,
            "tomb": tomb,
        }
        if world.ritual:
            from journal.games.moons.worldgen import turns

            values["ritual"] = turns.status(state)
        return values

    def closing(self, state: CampaignState) -> dict[str, Any]:
        sheets = {state.name(key): _sheet_status(state, key, sheet) for key, sheet in moons_state(state).sheets.items()}
        return {"wanderers": {name: {field: sheet[field] for field in _CLOSING} for name, sheet in sheets.items()}}


def _sheet_status(state: CampaignState, key: str, sheet: Sheet) -> dict[str, Any]:
    values: dict[str, Any] = to_builtins(asdict(sheet))
    derived = {"must_change_focus": sheet.must_change_focus, "absent": key in state.session.absent}
    values["artifacts"] = artifacts_of(state, key)
    return {"key": key, "player": state.entities[key].player} | values | derived


GAME = Moons()
