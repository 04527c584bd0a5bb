"""Jinja, sandboxed. A theme arrives by git like anything else, so it is trusted with plain data alone."""

import traceback
from collections.abc import Iterable
from datetime import date
from functools import lru_cache
from typing import Any

import jinja2
from jinja2.bccache import Bucket
from jinja2.runtime import Macro
from jinja2.sandbox import ImmutableSandboxedEnvironment
from msgspec import Struct, msgpack

from journal.campaign.cache import Store, code_version
from journal.campaign.storage.user_folders import cache_home
from journal.log.problems import Problem, Refused, refusal
from journal.site.theme.files import REPLACED, is_packaged
from journal.site.theme.inheritance import check_blocks
from journal.wording import counted, listing, plural

_MISSING_MACRO = "Copy it from the packaged file. To change only some macros, put them in your own theme’s events.html."
_MOST_REMEMBERED = 1000
_MONTHS = "January February March April May June July August September October November December"
_NUMERALS = ("M", "CM", "D", "CD", "C", "XC", "L", "XL", "X", "IX", "V", "IV", "I")
_WORTH = (1000, 900, 500, 400, 100, 90, 50, 40, 10, 9, 5, 4, 1)


def long_date(iso: str) -> str:
    day = date.fromisoformat(iso)
    return f"{day.day} {_MONTHS.split()[day.month - 1]} {day.year}"


def roman(number: int) -> str:
    if not 0 < number < 4000:
        return str(number)
    letters = ""
    for numeral, value in zip(_NUMERALS, _WORTH, strict=True):
        times, number = divmod(number, value)
        letters += numeral * times
    return letters


class _Compiled(jinja2.BytecodeCache):
    """In a `Store`, since Jinja's own cache fails on a folder that is damaged or cannot be written."""

    def __init__(self) -> None:
        self._store = Store(cache_home() / "templates")
        self._key = code_version() + jinja2.__version__.encode()

    def load_bytecode(self, bucket: Bucket) -> None:
        bucket.bytecode_from_string(self._store.get(bucket.key + bucket.checksum, self._key) or b"")

    def dump_bytecode(self, bucket: Bucket) -> None:
        self._store.put(bucket.key + bucket.checksum, self._key, bucket.bytecode_to_string())


class Templates(ImmutableSandboxedEnvironment):
    def __init__(self, files: dict[str, bytes], sources: dict[str, str], values: dict[str, Any]) -> None:
        """`sources` gives the file that each name of a template means."""
        super().__init__(
            loader=jinja2.FunctionLoader(self._source),
            bytecode_cache=_Compiled(),
            autoescape=True,
            undefined=jinja2.StrictUndefined,
            trim_blocks=True,
            lstrip_blocks=True,
            auto_reload=False,
            optimized=False,
        )
        self._files = files
        self._sources = sources
        # The same logs give the same bytes, so nothing random is on offer.
        del self.globals["lipsum"], self.filters["random"]
        self.globals.update(values)
        self.filters.update(counted=counted, listing=listing, plural=plural, long_date=long_date, roman=roman)
        self.filters["remembered"] = self._remembered
        self._outputs: dict[tuple[Macro, bytes], str] = {}

    def _remembered(self, macro: object, *values: Any) -> str:
        """`macro|remembered(values)` calls an imported macro once for those values, however many seats show them."""
        if not isinstance(macro, Macro):
            raise TypeError("`remembered` takes a macro")
        key = macro, msgpack.encode(values, enc_hook=repr)
        if (output := self._outputs.get(key)) is None:
            if len(self._outputs) >= _MOST_REMEMBERED:
                self._outputs.clear()
            output = self._outputs[key] = macro(*values)
        return output

    def _source(self, name: str) -> tuple[str, str, None]:
        if name not in self._sources:
            raise jinja2.TemplateNotFound(name, f"There is no template called {name}")
        file = self._sources[name]
        if not is_packaged(file, self._files):
            check_blocks(self, name)
        return self.text(file), f"themes/{file}", None

    def file_of(self, name: str) -> str:
        return self._sources.get(name, "")

    def text(self, file: str) -> str:
        return self._files[file].decode("utf-8-sig", "replace")

    def join_path(self, template: str, parent: str) -> str:
        """A template that names its own file means the packaged one that it replaces."""
        file = self._sources.get(template)
        return f"{REPLACED}{file}" if file == self._sources[parent] and f"{REPLACED}{file}" in self._files else template

    def getattr(self, obj: Any, attribute: str) -> Any:
        """Plain data needs none of the sandbox's slow checks. A key also wins over a method, as `items` must."""
        if type(obj) is dict:
            if attribute in obj:
                return obj[attribute]
        elif isinstance(obj, Struct) and attribute in obj.__struct_fields__:
            return getattr(obj, attribute)
        return super().getattr(obj, attribute)

    def blame(self, error: Exception, place: tuple[str, int] | None = None) -> Exception:
        """What to raise for the error being handled: a Problem at the template's line, or else at `place`."""
        if isinstance(error, Refused):
            return error
        try:
            self.handle_exception()  # puts the templates' own lines into the traceback
        except Exception:
            for frame, line in traceback.walk_tb(error.__traceback__):
                if frame.f_code.co_filename.startswith("themes/"):
                    place = frame.f_code.co_filename.removeprefix("themes/"), line
        if place is None:
            return error
        file, line = place
        typed = "".join(self.text(file).splitlines()[line - 1 : line])
        fault = f"This template fails: {str(getattr(error, 'message', None) or error).rstrip('.')}."
        remedy = "Mend it, or delete it to get the packaged one back."
        return Refused(Problem("error", fault, remedy, f"themes/{file}", line, typed))


class Macros(dict[str, tuple[Macro, str]]):
    """Each macro of some files, and its file. Of two with one name, the later file's wins."""

    def __init__(self, templates: Templates, files: Iterable[str]) -> None:
        self._templates = templates
        # For a macro that is called over and over with the same few values.
        self.recall = lru_cache(maxsize=_MOST_REMEMBERED)(self.call)
        try:
            for file in files:
                exports = vars(templates.get_template(file).module)
                self.update({name: (value, file) for name, value in exports.items() if isinstance(value, Macro)})
        except Exception as error:
            raise templates.blame(error) from None

    def call(self, name: str, *values: Any) -> str:
        if name not in self:
            raise refusal(f"The theme has no macro `{name}`.", _MISSING_MACRO, "themes/base/events.html")
        macro, file = self[name]
        try:
            return macro(*values)
        except Exception as error:
            # Given the wrong arguments, it fails before any line of its own.
            defined = self._templates.parse(self._templates.text(file)).find_all(jinja2.nodes.Macro)
            line = next((node.lineno for node in defined if node.name == name), 1)
            raise self._templates.blame(error, (file, line)) from None
