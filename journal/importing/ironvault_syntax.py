"""Iron Vault's two ways of writing mechanics, a block of KDL and a span of code, as the same steps."""

import re
from collections.abc import Callable, Iterator

from msgspec import Struct

_MECHANICS = re.compile(
    r"(?ms)^[ \t]*(`{3,})iron-vault-mechanics[ \t]*\n(.*?)(?:^[ \t]*\1[ \t]*$|\Z)|`iv-([a-z-]+):([^`\n]*)`"
)
_STRING = r'"(?:[^"\\]|\\.)*"'
_TOKEN = re.compile(rf'(?s)//[^\n]*|/\*.*?\*/|(?:([\w-]+)=)?({_STRING}|[^\s{{}};"]+)|([{{}};\n])')
# Each inline form's step, and what its parts are. A `path` is where the note lies that `name` names.
_INLINE = {
    "move": ("roll", "move name action stat adds vs1 vs2"),
    "action-roll": ("roll", "name action stat adds vs1 vs2"),
    "progress": ("progress-roll", "move name score vs1 vs2 path"),
    "noroll": ("move", "name"),
    "oracle": ("oracle", "name roll result"),
    "meter": ("meter", "name from to"),
    "burn": ("burn", "from to"),
    "initiative": ("position", "name from to"),
    "track-create": ("track", "name path"),
    "track-complete": ("track", "name path"),
    "track-reopen": ("track", "name path"),
    "track-advance": ("progress", "name path from to rank steps"),
    "clock-create": ("clock", "name path"),
    "clock-resolve": ("clock", "name path"),
    "clock-advance": ("clock", "name path from to steps out-of"),
    "entity-create": ("entity", "kind name path"),
    "dice": ("dice", "name result"),
    "ooc": ("-", "name"),
}
_FOLLOWING = ("track", "progress", "progress-roll", "clock")
_STATUS = {"create": "added", "complete": "completed", "reopen": "reopened", "resolve": "resolved"}


class Step(Struct):
    kind: str
    values: dict[str, str]
    end: str = ""  # what follows its words
    is_bound: bool = False  # it stands in a table, which cannot be cut in two

    @property
    def words(self) -> str:
        values = self.values
        name, move = values.get("name", ""), values.get("move", "")
        if self.kind == "-":
            return name + self.end
        if self.kind in ("roll", "progress-roll"):
            score = values.get("score") or " + ".join(values.get(part, "0") for part in ("action", "stat", "adds"))
            told = f"{score} against {values.get('vs1')} and {values.get('vs2')}"
            told += f", burning {values['burn']} momentum" if "burn" in values else ""
            name = f"{move} ({name})" if move and name else move or name
        elif "result" in values:
            told = values["result"] + (f" ({values['roll']})" if "roll" in values else "")
        elif "to" in values:
            told = f"{values.get('from', '')} → {values['to']}" + (
                f" of {values['out-of']}" if "out-of" in values else ""
            )
        else:
            rest = {key: value for key, value in values.items() if key not in ("name", "actor", "move")}
            told = ", ".join(
                value if key in ("status", "kind") else f"{key} {value}".lstrip("0123456789 ") or value
                for key, value in rest.items()
            )
        label = name if name and not name.lstrip("-").isdecimal() else f"{self.kind.capitalize()} {name}"
        return f"**{label.strip()}**{': ' * bool(told)}{told}{self.end}"


def pieces(text: str) -> Iterator[str | Step]:
    done = 0
    for found in _MECHANICS.finditer(text) if "iv-" in text or "iron-vault-m" in text else ():
        yield text[done : found.start()]
        done = found.end()
        if found[3]:
            step = _inline(found[3], found[4])
            step.is_bound = text[text.rfind("\n", 0, found.start()) + 1 : found.start()].lstrip().startswith("|")
            yield step
        else:
            yield "\n"
            yield from _block(found[2])
            yield "\n"
    yield text[done:]


def with_own_words(text: str, change: Callable[[str], str]) -> str:
    """Changes each text that was typed into the mechanics, and leaves the syntax around it whole."""

    def quoted(string: re.Match[str]) -> str:
        words = string[0][1:-1].replace("\\n", "\n")
        return string[0] if (new := change(words)) == words else '"' + new.rstrip("\\").replace("\n", "\\n") + '"'

    def changed(found: re.Match[str]) -> str:
        if found[3] != "ooc":
            return found[0] if found[3] else re.sub(_STRING, quoted, found[0])
        return (words := change(found[4])) and f"`iv-ooc:{words}`"

    return _MECHANICS.sub(changed, text)


def without_steps(text: str, is_unwanted: Callable[[str], bool]) -> tuple[str, list[str]]:
    """Takes out the steps on a track or a clock, by the link to its note. Returns them too, as words."""
    taken: list[str] = []

    def take(steps: list[Step]) -> bool:
        is_taken = any(step.kind in _FOLLOWING and is_unwanted(step.values.get("name", "")) for step in steps)
        taken.extend(step.words.strip() for step in steps if is_taken)
        return is_taken

    def kept_line(line: re.Match[str]) -> str:
        return "".join(re.findall("[{}]", re.sub(_STRING, "", line[0]))) if take(_block(line[0])) else line[0]

    def kept(found: re.Match[str]) -> str:
        if found[3]:
            return "" if take([_inline(found[3], found[4])]) else found[0]
        return re.sub(r"(?m)^.*\[\[.*", kept_line, found[0])

    return _MECHANICS.sub(kept, text), taken


def _inline(form: str, content: str) -> Step:
    kind, fields = _INLINE.get(form, ("-", "name"))
    parts = [content.replace("|", ", ")] if kind == "-" else content.split("|")
    values = dict(zip(fields.split(), parts, strict=False))
    if path := values.pop("path", ""):
        values["name"] = f"[[{path}|{values['name']}]]"
    if status := _STATUS.get(form.partition("-")[2]):
        values |= {} if kind == "entity" else {"status": status}
    if burn := re.search(r"\|burn=(-?\d+):(-?\d+)", content):
        values["burn"], values["reset"] = burn.groups()
    if kind == "-":
        values["name"] = f"({values['name']})"
    return Step(kind, values)


def _nodes(kdl: str) -> Iterator[tuple[str, dict[str, str], int]]:
    """Each one's name, values and depth. Its first argument is its `name`, and the others go by their place."""
    name, values, depth = "", dict[str, str](), 0
    for key, word, mark in _TOKEN.findall(kdl + "\n"):
        if word.startswith('"'):
            word = re.sub(r"\\(.)", lambda escape: {"n": "\n", "t": " "}.get(escape[1], escape[1]), word[1:-1])
        if mark:
            if name:
                yield name, values, depth
            name, values, depth = "", {}, depth + (mark == "{") - (mark == "}")
        elif word and not name:
            name = word
        elif word:
            values[key or ("name" if "name" not in values else str(len(values)))] = word


def _block(kdl: str) -> list[Step]:
    steps: list[Step] = []
    around: list[tuple[int, str, str]] = []  # the actor and the move that a node lies in
    for kind, values, depth in _nodes(kdl):
        around = [one for one in around if one[0] < depth]
        rolls = [step for step in steps if step.kind == "roll"]
        if kind in ("actor", "move"):
            around.append((depth, kind, values.get("name", "")))
        if kind == "roll":
            order = zip("12345", ("action", "stat", "adds", "vs1", "vs2"), strict=True)
            values |= {field: values.pop(place) for place, field in order if place in values}
        if kind == "burn" and rolls and {"from", "to"} <= values.keys():
            rolls[-1].values |= {"burn": values["from"], "reset": values["to"]}
        elif kind != "actor":
            if kind == "reroll" and rolls:
                rolls[-1].values |= values
            if kind.endswith("roll") and kind != "reroll":
                # The roll names its move.
                steps = [
                    step
                    for step in steps
                    if step.kind != "move" or ("move", step.values.get("name")) not in [one[1:] for one in around]
                ]
            steps.append(Step(kind, {field: name for _, field, name in around if field != kind} | values, "\n"))
    return steps
