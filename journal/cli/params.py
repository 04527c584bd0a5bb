"""Arguments that complete in the shell and in `play`, ask for themselves on a terminal, and take prefixes."""

import re
from collections.abc import Callable
from contextlib import suppress
from typing import Any, TypeVar

import click

from journal.cli.context import here, is_terminal
from journal.cli.output import safe
from journal.commands.declaration import Offer
from journal.log.problems import Fault, Refused
from journal.story.names import expand, name_key
from journal.wording import did_you_mean, listing

F = TypeVar("F", bound=Callable[..., Any])


def ask(question: str, default: str | None = None) -> str:
    with suppress(ImportError):
        import readline  # noqa: F401  (importing it gives input() line editing)
    suffix = " " if question.endswith("?") else ": "
    answer = click.prompt(safe(question), default=default, show_default=bool(default), prompt_suffix=suffix)
    return str(answer).strip()


class Asking(click.Parameter):
    """`prose` tells `play` that the value runs on without quotes."""

    def __init__(
        self,
        *args: Any,
        ask: str = "",
        offer: Offer | None = None,
        prose: bool = False,
        spoken: str = "",
        known: Offer | None = None,
        is_sentence: bool = False,
        ending: str = "",
        **more: Any,
    ) -> None:
        super().__init__(*args, **more)
        self.question, self.offer, self.prose, self.spoken, self.known = ask, offer, prose, spoken, known
        self.is_sentence, self.ending = is_sentence, ending

    def process_value(self, ctx: click.Context, value: Any) -> Any:
        while self.question and self.value_is_missing(value) and not ctx.resilient_parsing and is_terminal():
            answer = ask(self.question)
            try:
                return super().process_value(ctx, (answer,) if self.nargs == -1 or self.multiple else answer)
            except click.BadParameter as slip:
                click.echo(safe(slip.message))
        return super().process_value(ctx, value)

    def shell_complete(self, ctx: click.Context, incomplete: str) -> list[Any]:
        from click.shell_completion import CompletionItem

        if self.offer is None:
            return super().shell_complete(ctx, incomplete)
        # While an option lacks its value, click leaves the arguments before it unassigned.
        slots = [str(param.name) for param in ctx.command.params if isinstance(param, click.Argument)]
        params = ctx.params | dict(zip(slots, ctx.args, strict=False))
        try:
            params["folder"] = here(ctx).campaign.folder
            words = dict.fromkeys(self.offer(here(ctx).history().present().state, params))
        except (Refused, Fault, OSError):
            return []
        return [CompletionItem(safe(word)) for word in words if name_key(word).startswith(name_key(incomplete))]


class Argument(Asking, click.Argument):
    pass


class Option(Asking, click.Option):
    def get_help_extra(self, ctx: click.Context) -> Any:
        """A range such as 1<=x<=1000 is a guard, and no help."""
        return {name: value for name, value in super().get_help_extra(ctx).items() if name != "range"}


def argument(*names: str, **settings: Any) -> Callable[[F], F]:
    return click.argument(*names, cls=Argument, **settings)


def option(*names: str, **settings: Any) -> Callable[[F], F]:
    return click.option(*names, cls=Option, **settings)


def prose(
    name: str, metavar: str = "TEXT", *, ask: str = "", required: bool = True, offer: Offer | None = None
) -> Callable[[F], F]:
    """The remaining words, as one text."""
    return argument(
        name,
        nargs=-1,
        required=required,
        metavar=metavar if required else f"[{metavar}]",
        ask=ask,
        offer=offer,
        prose=True,
        callback=lambda ctx, param, words: " ".join(words or ()),
    )


class OneOf(click.Choice[str]):
    """A choice in any case, a unique start of one, or one with an ending, such as "grazed"."""

    def meant(self, word: str) -> str | None:
        """Raises Fault if it starts several."""
        inflected = (choice for choice in self.choices if re.fullmatch(f"{choice}(e?d|s)", word.lower()))
        return expand(word, self.choices) or next(inflected, None)

    def convert(self, value: Any, param: click.Parameter | None, ctx: click.Context | None) -> str:
        try:
            found = self.meant(str(value))
        except Fault as fault:
            self.fail(fault.fault, param, ctx)
        every = f"Choose {listing(self.choices, 'or')}."
        return found or self.fail(
            f"It cannot be {value!r}. {did_you_mean(str(value), self.choices, every)}", param, ctx
        )
