"""What people do to a campaign.

A new command is one more line in `COMMANDS`. Anything else is a rule that takes plain values and acts through `Model`.
"""

import json
import shlex

from hypothesis import strategies as st
from hypothesis.stateful import precondition, rule

from journal.campaign.writing.actor import Actor
from journal.commands.journal import Journal
from journal.commands.reveal import SendWhisper
from tests.machine.marks import marks_in
from tests.machine.model import NAMES, Model
from tests.machine.player import Player

# Each gets its words from -m. A {name} is one of few, so that two clones often bring in the same.
COMMANDS = (
    "narrate",
    "roll kesh runner --vs 2 --dice 6,4,2,1 --ruling Agreed",
    "roll oro science --vs 2 --ruling Agreed",
    "roll kesh 4d6kh3 --vs 12",
    "ask Well? --odds likely",
    "xp kesh --from Ben",
    "hurt oro graze",
    "rest",
    "item kesh --gain lamp",
    "scene Dusk",
    "vow offer kesh --to Oro",
    "person {name}",
    "place {name}",
    "beast {name} --random --seed 1",
    "note {name}",
    "relate kesh {name} friend",
    "travel Saltmere",
    "travel Saltmere --who kesh",
    "add faction {name} --tag salt",
    "thread Rope",
    "count party rations +2",
    "clock Alarm --of 6",
    "day +1",
    "calendar Thaw Dust",
    *("map begin", "map abandon", "map begin --seed 1", "map drop --dice 3", "map more", "map fewer"),
    *("map drop --all", "map move 'Crater 1'", "map name", "map finish --as-is"),
    "rename {name} {new}",
    *("handout {name} {picture}", "diary kesh", "draw weather"),
    *("session --game blades", "character Kesh --set stress+=1", "roll kesh prowl", "act kesh assist"),
    *("sheet crew Crows --set heat+=1", "rules use pbta"),
)
TYPED = ("type: narration", "type: xp\n  who: Kesh\n  from: Ben", "type: rest", "type: person\n  name: {name}")
# Each gets its words from -m, and --secret. A {name} is a secret too.
PREPARED = (
    *("scene {name}", "narrate", "add faction {name}", "thread {name}", "clock {name} --of 6", "clock Alarm +1"),
    *("count kesh {name} +1", "handout {name} {picture}", "ask {name}", "draw weather", "roll kesh d20"),
)
COMMENTS = ("", " %%{}%%", " <!-- {} -->")
# Commands refuse this one.
CALLOUT = " > [!secret] {}"
NEAR_MISSES = ("—secret", "-secret", "--Secret", "--secert", "–secret", "-- secret")
# A mark that any number of typed entries may share.
ALIKE = "told0x"

who = st.sampled_from(NAMES)
players = st.sampled_from(("Ana", "Ben"))
names = st.sampled_from(("Vey", "Saltmere"))
comments = st.sampled_from(COMMENTS)
flags = st.booleans()
# Counts back from the latest of whatever there is to choose from.
picks = st.integers(0, 5)


def pick(things, back):
    return things[-1 - back % len(things)] if things else None


class Rules(Model):
    def __init__(self, folder):
        super().__init__(folder)
        self.desk = None  # the GM's other machine, once there is one
        self.secrets, self.has_whispers = [], False
        # How many secrets there were when a viewer last looked.
        self.compared = 0
        # Who has edited which text. Where two edit one, `--keep` drops an edit on purpose.
        self.editors = {}
        # How many events there were when a site was last built.
        self.shown = self.acknowledged.total()

    def words(self, comment=""):
        return f"So {self.marks.public()} it went." + comment.format(self.marks.comment())

    # Commands.

    @rule(who=who, line=st.sampled_from(COMMANDS), name=names, comment=comments)
    def command(self, who, line, name, comment):
        player = self.player(who)
        picture = player.home / "handout.jpg"
        if "{picture}" in line:
            self.marks.photo(picture)
        words = shlex.split(line.format(name=name, new=self.marks.name(), picture=picture.as_posix()))
        self.record(player, *words, "-m", self.words(comment))

    @rule(who=who, back=picks, other=picks)
    def same(self, who, back, other):
        player = self.player(who)
        subjects = list(json.loads(player.call("status --json").stdout or "{}").get("subjects", ()))
        if subjects:
            self.record(player, "same", pick(subjects, back), pick(subjects, other))

    @rule(who=who, back=picks, to=picks)
    def move(self, who, back, to):
        player = self.player(who)
        if (
            target := pick([entry for entry in player.listed() if entry["type"] != "wanderer"], back)
        ) and player.logs():
            self.move_event(player, target["id"], pick(player.logs(), to).stem)

    @rule(who=who, is_private=flags)
    def import_note(self, who, is_private):
        """One more note in the importer's own folder, with a part that is the GM's."""
        player, mark = self.player(who), self.marks.public()
        note = player.home / f"notes/People/{self.marks.name()}.md"
        note.parent.mkdir(parents=True, exist_ok=True)
        note.write_text(f"So {mark} it went.\n" + f"\n> [!secret]\n> {self.marks.secret()}\n" * is_private)
        before = player.stored()
        if player.attempt("import", note.parents[1]).exit_code == 0:
            written = player.stored() - before
            self.acknowledge(player, written.elements())
            # It amends an imported entry that was edited in the log, and an amend is no event of the story.
            self.excused.update(mark for mark in written - player.in_force() if not mark.startswith("told"))
            # It takes back its own opening of a session, once a log that was lost has brought back the table's.
            self.excused.update(e["id"] for e in player.listed() if e["type"] == "session" and e["id"] in written)

    @rule(who=who, day=st.sampled_from((1, 8)))
    def new_session(self, who, day):
        self.record(self.player(who), "session", "--date", f"2030-03-{day:02}")

    @rule(who=who, is_inline=flags)
    def picture(self, who, is_inline):
        player, name = self.player(who), self.marks.name()
        path = player.campaign_folder / f"images/own-{name}.jpg" if is_inline else player.home / "photo.jpg"
        self.marks.photo(path)
        options = [] if is_inline else ["--image", path]
        self.record(player, "note", "Kesh", self.words() + f" ![A view](images/{path.name})" * is_inline, *options)

    @rule(who=who, back=st.none() | picks)
    def undo(self, who, back):
        player = self.player(who)
        target = None if back is None else pick([e for e in player.listed("--all") if e["type"] != "wanderer"], back)
        self.take_back(player, *([target["id"]] if target else []))

    @rule(who=who, back=picks, comment=comments)
    def amend(self, who, back, comment):
        player = self.player(who)
        if target := pick([entry for entry in player.listed() if "told" in entry.get("text", "")], back):
            text = target["text"] + " And more." + comment.format(self.marks.comment())
            self.record(player, "amend", target["id"], "--set", f"text={text}")

    # Hand edits.

    def opened(self, player, back, is_stale):
        """A log, and what the editor has of it. A stale editor has not reloaded since it last saved."""
        if not (path := pick(player.logs(), back)):
            return None, ""
        if not is_stale or path not in player.buffers:
            player.buffers[path] = path.read_text("utf-8")
        return path, player.buffers[path]

    def save(self, player, path, text):
        player.buffers[path] = text
        self.overwrite(player, path, text)

    @rule(
        who=who,
        fields=st.sampled_from(TYPED),
        name=names,
        has_id=flags,
        is_stale=flags,
        comment=comments | st.just(CALLOUT),
    )
    def type_entry(self, who, fields, name, has_id, is_stale, comment):
        player, mark = self.player(who), self.marks.public()
        path, text = self.opened(player, 0, is_stale)
        if path:
            entry = "- " + f"id: by{mark[4:]}hand\n  " * has_id + fields.format(name=name)
            self.save(player, path, f"{text}\n{entry}\n  text: So {mark}{comment.format(self.marks.comment())}\n")
            self.acknowledge(player, [mark])
            rolls = [
                entry["id"] for entry in player.listed() if entry["type"] in ("roll", "vow", "dice", "oracle", "draw")
            ]
            self.tells[mark] = pick(rolls, 0)

    @rule(who=who)
    def type_alike(self, who):
        """Two awards that read the same are still two."""
        player = self.player(who)
        path, text = self.opened(player, 0, is_stale=False)
        # In the place of a lost one, it would be that one.
        if path and not player.is_damaged:
            self.save(player, path, f"{text}\n- type: xp\n  who: Oro\n  from: Ana\n  text: {ALIKE}\n")
            self.acknowledge(player, [ALIKE])

    @rule(who=who, back=picks)
    def edit_text(self, who, back):
        player, mark = self.player(who), self.marks.public()
        path, text = self.opened(player, 0, is_stale=False)
        # Editing an entry that has no id changes its id, which a correction may name.
        free = [e for e in player.listed() if f"of: {e['id']}" not in text or f"id: {e['id']}" in text]
        words = [entry["text"].split()[1] for entry in free if entry.get("text", "").startswith("So told")]
        word = pick([word for word in words if word in text and self.editors.get(word, who) == who], back)
        if word:
            self.editors[word] = who
            self.save(player, path, text.replace(word, f"{word} {mark}", 1))
            self.acknowledge(player, [mark])
            # Somebody's amend may stand over it.
            self.excused.add(mark)

    @rule(who=who, back=picks, left=st.sampled_from((None, "")))
    def lose_log(self, who, back, left):
        player = self.player(who)
        if path := pick(player.logs(), back):
            self.overwrite(player, path, left)

    @rule(who=who, name=st.sampled_from(("{}-prep.yaml", "{} - Copy.yaml", "prep.yaml", "{}.yaml.bak", "notes.txt")))
    def stray_file(self, who, name):
        """Private notes beside a log, which a sync must not take, whether it stops or not."""
        player = self.player(who)
        if log := pick(player.logs(), 0):
            stray = log.with_name(name.format(log.stem))
            stray.write_text(f"- type: narration\n  text: {self.marks.secret()}\n")
            player.attempt("sync")
            stray.unlink()
            self.share(player, "sync", is_same=True)

    @rule(who=who)
    def conflict_copy(self, who):
        """A cloud drive keeps what the editor saved as a second file."""
        player, mark = self.player(who), self.marks.public()
        path, text = self.opened(player, 0, is_stale=False)
        if path:
            copy = path.with_name(f"{path.stem} (conflicted copy).yaml")
            copy.write_bytes(f"{text}\n- type: rest\n  text: So {mark}\n".encode())
            player.attempt("merge", "--join")
            assert not copy.exists()
            self.opened(player, 0, is_stale=False)
            self.acknowledge(player, [mark])

    # Secrets.

    @rule(kind=st.sampled_from(("person", "place", "note")), back=picks, has_picture=flags)
    def secret(self, kind, back, has_picture):
        gm, text = self.player("dana"), self.marks.secret()
        known = [secret["name"] for secret in self.secrets if secret["name"]]
        name = "" if kind == "note" else self.marks.secret()
        picture, options = "", []
        if has_picture:
            # Where a GM would be tempted to keep it.
            path = gm.campaign_folder / f"images/own-{self.marks.secret()}.jpg"
            picture, options = self.marks.photo(path), ["--image", path]
            self.marks.secrets.add(picture)
        for entry in gm.record(kind, name or pick(["Kesh", *known], back), "-m", text, "--secret", *options):
            self.secrets.append({"id": entry["id"], "name": name, "text": text, "picture": picture})

    @precondition(lambda self: self.secrets)
    @rule()
    def second_machine(self):
        """The GM backs up, and adds a secret elsewhere. From then on, every sync of theirs carries the backup."""
        gm, text = self.player("dana"), self.marks.secret()
        gm.run("secrets backup")
        self.desk = self.desk or Player(self.hub.parent, "desk")
        self.desk.run("secrets restore")
        if written := self.desk.record("narrate", "-m", text, "--secret"):
            self.secrets.append({"id": written[0]["id"], "name": "", "text": text, "picture": ""})
        for machine in (self.desk, gm):
            machine.run("secrets backup")
        here, there = (next(machine.home.glob("secrets/*/secrets.yaml")).read_bytes() for machine in (gm, self.desk))
        assert here == there and {secret["text"] for secret in self.secrets} <= set(marks_in(here))

    @rule(line=st.sampled_from(PREPARED))
    def prepare(self, line):
        gm, name, text = self.player("dana"), self.marks.secret(), self.marks.secret()
        path, before = gm.home / "handout.jpg", gm.files()
        self.marks.secrets.add(picture := self.marks.photo(path))
        words = shlex.split(line.format(name=name, picture=path.as_posix()))
        for entry in gm.record(*words, "-m", text, "--secret"):
            self.secrets.append({"id": entry["id"], "name": "", "title": name, "text": text, "picture": picture})
        assert gm.files() == before

    @rule(back=picks, to=players, is_reworded=flags)
    def tell(self, back, to, is_reworded):
        if secret := pick(self.secrets, back):
            text = self.marks.secret() if is_reworded else secret["text"]
            if self.player("dana").record("reveal", secret["id"], "--to", to, *["-m", text] * is_reworded):
                self.marks.told[to] |= {secret["picture"], secret["name"], secret.get("title"), text}

    @rule(player=players, is_answered=flags)
    def whisper(self, player, is_answered):
        """From a seat at the GM's machine. No secret may stand in its way."""
        gm, (text, answer) = self.player("dana"), (self.marks.secret(), self.marks.secret())
        self.marks.told[player] |= {text, answer}
        if gm.logs():
            with gm.at_home():
                Journal(gm.campaign).execute([SendWhisper(text=text)], actor=Actor(player))
            self.has_whispers = True
        if is_answered:
            gm.record("whisper", "--to", player, answer)

    @precondition(lambda self: len(self.secrets) + self.has_whispers > self.compared)
    @rule(viewer=st.just("") | players)
    def look(self, viewer):
        """It builds two sites, so it takes some new secret first."""
        self.compared = len(self.secrets) + self.has_whispers
        self.watched.add(viewer)

    @rule(flag=st.sampled_from(NEAR_MISSES), in_play=flags)
    def near_miss(self, flag, in_play):
        gm, line = self.player("dana"), f"note kesh {self.marks.secret()} {flag}"
        gm.attempt("play", stdin=f"{line}\n") if in_play else gm.attempt(*line.split())

    @rule(back=picks, by_name=flags, is_reworded=flags, new_name=st.none() | names)
    def reveal(self, back, by_name, is_reworded, new_name):
        """Of any secret, even one that is revealed already. It makes public what was asked for, and no more."""
        if secret := pick(self.secrets, back):
            options = ["-m", self.words()] * is_reworded + ["--as", new_name] * bool(new_name and secret["name"])
            if self.record(self.player("dana"), "reveal", (by_name and secret["name"]) or secret["id"], *options):
                self.marks.secrets -= {secret["picture"], new_name or secret["name"], is_reworded or secret["text"]}
                self.marks.secrets.discard(secret.get("title"))

    # Sharing.

    @rule(who=who, is_same=flags)
    def sync(self, who, is_same):
        self.share(self.player(who), "sync", is_same)

    @rule(first=who, is_same=flags)
    def everyone_syncs(self, first, is_same):
        for name in (first, *(name for name in NAMES if name != first)):
            self.sync(name, is_same)
            self.holds()

    @rule(who=who, way=st.sampled_from(("--no-rebase", "--rebase")), is_same=flags)
    def pull(self, who, way, is_same):
        player = self.player(who)
        print(f"  {who}$ git commit; git pull {way}")
        player.git("add", "--", *player.logs())
        player.git("commit", "--all", "--message", "By hand", check=False)
        player.git("pull", way, check=False)
        self.share(player, "merge", is_same)

    # Sites are slow to build, so each takes some new play first.

    def has_news(self):
        return self.acknowledged.total() >= self.shown + 3

    @precondition(has_news)
    @rule(who=who)
    def build(self, who):
        player, self.shown = self.player(who), self.acknowledged.total()
        if player is self.gm:
            # It fills the cache that the players' site is built from.
            player.attempt("build", "--gm")
        self.make_site(player)
        player.attempt("export", "markdown")
        (player.root / "export.json").write_text(player.call("export json").stdout, "utf-8")

    @precondition(has_news)
    @rule(who=who)
    def publish(self, who):
        player, self.shown = self.player(who), self.acknowledged.total()
        # It may sync by itself, or refuse until somebody has.
        player.attempt("publish")
        self.share(player, "sync", is_same=True)
