"""How a command says what it takes. Its docstring is its help, and its fields are its arguments and options."""

from collections.abc import Callable, Iterable, Mapping
from functools import cache
from types import NoneType, UnionType
from typing import Annotated, Any, ClassVar, Self, Union, get_args, get_origin

import msgspec
from msgspec import Meta, Struct

from journal.log.problems import Fault
from journal.story.state import CampaignState
from journal.wording import Line, clip, did_you_mean

# The words that fit a parameter, from the public state and the parameters so far.
# Only at the host's terminal do those also hold the campaign's `folder`.
Offer = Callable[[CampaignState, dict[str, Any]], Iterable[str]]


class Option(Struct, frozen=True):
    """Annotates a field that is given by name, as `--vs 3`."""

    help: str = ""
    metavar: str = ""
    ask: str = ""  # the question for it, where it is required and missing
    offer: Offer | None = None
    prose: bool = False  # its value runs on over several words
    required: bool = False  # on the command line, though the field has a default
    # A pattern for how it is said with no dashes, such as "vs 4". Its group is the value; with none, it is dropped.
    spoken: str = ""
    # For a name that may be new: the old ones. With no quotes, words that tell about one of them are refused.
    known: Offer | None = None
    is_sentence: bool = False  # such a name may well be a sentence, as a thread's is
    ending: str = ""  # a pattern for what the command itself understands behind an old name
    # From a word typed at the host's terminal to the value. It may read a file, so JSON never goes through it.
    typed: Callable[[str], Any] | None = None


class Argument(Option, frozen=True):
    """Annotates a field that is given by position."""


class Parameter(Struct):
    """A field of a declaration, as an interface needs to know it."""

    field: str
    name: str  # in JSON, and with dashes on the command line
    kind: Any  # the type of one value
    is_list: bool
    is_required: bool
    default: Any
    limits: Meta | None
    given: Option


class Declaration(Struct, kw_only=True, forbid_unknown_fields=True):
    @classmethod
    def parameters(cls) -> list[Parameter]:
        """A field with no `Option` can be set only by code."""
        return _parameters(cls)

    @classmethod
    def from_json(cls, args: Mapping[str, Any]) -> Self:
        """A `Path` has no JSON form, so no request can name a file."""
        known = [one.name for one in cls.parameters()]
        for name in args.keys() - known:
            raise Fault(f"There is no argument `{clip(name)}`.", did_you_mean(name, known), clip(name), code="usage")
        try:
            return msgspec.convert(args, cls)
        except msgspec.ValidationError as error:
            raise Fault(f"{error}.", "", code="usage") from None


class Group(Declaration):
    """Only the help for the commands whose names start with this one's, as `vow` is for `vow offer`."""


class Answer(Struct):
    data: Any  # for `--json`
    lines: list[Line]


class Query(Declaration):
    """A command that only looks."""

    json_help: ClassVar[str] = "Print it as JSON."

    @property
    def needs_campaign(self) -> bool:
        """If not, a terminal gives it an empty state."""
        return True

    def answer(self, state: CampaignState) -> Answer:
        raise NotImplementedError


@cache
def _parameters(declaration: type[Declaration]) -> list[Parameter]:
    found = []
    for field in msgspec.structs.fields(declaration):
        kind, *notes = get_args(field.type) if get_origin(field.type) is Annotated else (field.type,)
        given = next((note for note in notes if isinstance(note, Option)), None)
        if given is None:
            continue
        if get_origin(kind) in (Union, UnionType):
            kind = next(one for one in get_args(kind) if one is not NoneType)
        is_list = get_origin(kind) is list
        kind = get_args(kind)[0] if is_list else kind
        if get_origin(kind) is Annotated:
            kind, *notes = get_args(kind)
        limits = next((note for note in notes if isinstance(note, Meta)), None)
        default = None if field.default is msgspec.NODEFAULT else field.default
        is_required = field.required or given.required
        found.append(Parameter(field.name, field.encode_name, kind, is_list, is_required, default, limits, given))
    return found
