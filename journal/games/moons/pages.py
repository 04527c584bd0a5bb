"""Under the Broken Moons on the site: Wanderers' sheets, their XP, and the making of beasts."""

from collections import Counter
from collections.abc import Iterator, Mapping

from markupsafe import Markup

from journal.campaign.replay.session import Chapter
from journal.games.moons.ring import RingStat, draw_ring
from journal.games.moons.rules.lore import TOMB
from journal.games.moons.rules.sheet import XP_PER_ADVANCE, Anatomy, Sheet, artifacts_of, moons_state
from journal.site.addresses import entity_address, stem
from journal.site.context import PagedTopic, SiteContext
from journal.site.games import GamePages, Profile
from journal.site.output import Page
from journal.site.render.links import LinkResolver
from journal.site.render.topics import TopicCollector
from journal.site.theme import Values
from journal.story.beats import Fact
from journal.story.state import CampaignState, Entity
from journal.wording import counted, listing

_FATES = (("retired", True), ("condition", "dead"))


def _ring(stats: Mapping[str, int], focus: str, markers: int, number: int) -> Markup:
    ring = [RingStat(name.title(), value) for name, value in stats.items()]
    return Markup(draw_ring(ring, focus=focus, markers=markers, prefix=f"ring-{number}"))


class MoonsPages(GamePages):
    unsummed = frozenset({"markers", "sheet", "focus", "grazed", "xp", "advances", "discovered", "seal", "ritual"})
    failures = frozenset({"FAILURE"})
    table_values = {"ring": _ring}

    def table_view(self, state: CampaignState) -> Profile | None:
        from journal.games.moons.ritual_view import is_paused, ritual_values  # a build needs none of it

        if not moons_state(state).ritual or is_paused(state):
            return None
        return Profile("moons/table-ritual.html", {"ritual": ritual_values(state)})

    def gather(self, collector: TopicCollector) -> None:
        """`sheet/KEY` holds the last event to change each field or to add each thing, and who gave XP."""
        sheets = self.heroes(collector.chapter)

        def row(key: str) -> Values:
            found: Values = collector.rows.setdefault(f"sheet/{key}", {"events": {}, "givers": {}})
            return found

        for beat in collector.chapter.beats:
            for fact in beat.facts:
                if fact.subject in sheets:
                    row(fact.subject)["events"][fact.field] = collector.href(beat.id)
                    if fact.before is None:
                        row(fact.subject)["events"][f"{fact.field}={fact.after}"] = collector.href(beat.id)
            if any((fact.field, fact.after) in _FATES for fact in beat.facts):
                where = {"session": collector.chapter.number, "href": collector.href(beat.id)}
                row(beat.cast[0])["fate"] = where | {"text": str(collector.texts[beat.id])}
            elif beat.type in ("xp", "advance"):
                giver = beat.fields.get("player", "")
                gains = [collector.fact(fact) for fact in beat.facts if not giver and fact.field != "advances"]
                collector.add_html(
                    f"xp/{beat.cast[0]}", "xp_row", collector.href(beat.id), giver, collector.texts[beat.id], gains
                )
                if giver:
                    givers = row(beat.cast[0])["givers"]
                    givers[giver] = givers.get(giver, 0) + 1

    def summarise(self, fact: Fact, chapter: Chapter) -> str:
        awards = (beat for beat in chapter.beats if beat.type == "xp" and beat.cast[0] == fact.subject)
        givers = [beat.fields["player"] for beat in awards] if fact.field == "xp_total" else []
        if not givers:
            return fact.wording
        name = self.heroes(chapter)[fact.subject]
        return f"{name} earns {counted(len(givers), 'point')} of experience, from {listing(dict.fromkeys(givers))}"

    def backstories(self, state: CampaignState) -> dict[str, str]:
        return {key: sheet.backstory or sheet.lifepath for key, sheet in moons_state(state).sheets.items()}

    def sheet_words(self, state: CampaignState) -> dict[str, list[str]]:
        return {
            key: [sheet.backstory, sheet.trouble, sheet.identity, *(", ".join(tags) for tags in sheet.tags.values())]
            for key, sheet in moons_state(state).sheets.items()
        }

    def heroes(self, chapter: Chapter) -> dict[str, str]:
        return {sheet["key"]: name for name, sheet in chapter.closing.get("wanderers", {}).items()}

    def gone(self, chapter: Chapter) -> set[str]:
        sheets = chapter.closing.get("wanderers", {}).values()
        left = {sheet["key"] for sheet in sheets if sheet["retired"] or sheet["condition"] == "dead"}
        return left and left - {fact.subject for beat in chapter.beats for fact in beat.facts}

    def closing(self, chapter: Chapter, resolver: LinkResolver) -> Values:
        gone = self.gone(chapter)
        sheets = [
            sheet | {"name": name, "href": entity_address(sheet["key"])}
            for name, sheet in chapter.closing["wanderers"].items()
            if sheet["key"] not in gone
        ]
        return {"wanderers": sheets}

    def home(self, site: SiteContext) -> Values:
        world = moons_state(site.state)
        wanderers = []
        for key, sheet in world.sheets.items():
            entity, picture = site.state.entities[key], site.portrait(key)
            likeness = {
                "picture": picture,
                "known": site.known(key),
                "emblem": "" if picture else site.emblem(key),
            }
            wanderers.append(
                site.link(key) | likeness | {"player": entity.player, "active": entity.active, "sheet": sheet}
            )
        tomb: Values = {
            "seal": world.seal,
            "place": world.tomb and site.link(world.tomb),
            "proven": world.tomb_proven,
        }
        hidden = site.state.find(TOMB)
        tomb["hidden"] = hidden and site.view.mark(hidden.key) and site.link(hidden.key)
        return {"wanderers": wanderers, "sorcery": site.resolver.prose(world.sorcery), "tomb": tomb}

    def profile(self, site: SiteContext, entity: Entity) -> Profile | None:
        world = moons_state(site.state)
        if entity.key in world.beasts:
            known = moons_state(site.view.public).beasts.get(entity.key, Anatomy())
            return Profile("moons/game/beast.html", {"anatomy": world.beasts[entity.key], "known_anatomy": known})
        if entity.key not in world.sheets:
            return None
        sheet, awards, prose = world.sheets[entity.key], _awards(site, entity.key), site.resolver.prose
        values: Values = {"sheet": sheet, "backstory": prose(sheet.backstory), "trouble": prose(sheet.trouble)}
        values["artifacts"] = artifacts_of(site.state, entity.key)
        values["private"] = [gain for gain in sheet.other if site.resolver.is_private(gain)]
        stamps = (site.topics.stamps(f"sheet/{entity.key}"), awards.stamps)
        return Profile("moons/game/wanderer.html", values, stamps, lambda: _history(site, entity.key, sheet, awards))

    def pages(self, site: SiteContext) -> Iterator[Page]:
        for key in moons_state(site.state).sheets:
            title = f"{site.state.name(key)}’s experience"
            yield from _awards(site, key).archives(title, entity_address(key), "awards")


def _awards(site: SiteContext, key: str) -> PagedTopic:
    return PagedTopic(site, f"xp/{key}", f"xp-{stem(key)}")


def _history(site: SiteContext, key: str, sheet: Sheet, awards: PagedTopic) -> Values:
    events, givers, fate = {}, Counter[str](), None
    for _, row in site.topics.rows(f"sheet/{key}"):
        events.update(row["events"])
        for giver, points in row["givers"].items():
            givers[giver] += points
        fate = row.get("fate", fate)
    made = events["sheet"]
    stats = [RingStat(stat.title(), value, events.get(f"stats.{stat}", made)) for stat, value in sheet.stats.items()]
    return {
        "ring": Markup(draw_ring(stats, focus=sheet.focus, markers=sheet.markers, prefix="stat-ring")),
        "events": events,
        "made": made,
        "fate": fate and fate | {"text": Markup(fate["text"])},
        "actions_left": sheet.actions_left,
        "xp_per_advance": XP_PER_ADVANCE,
        "givers": givers.most_common(),
        "awards": awards.recent(),
    }


PAGES = MoonsPages()
