"""The extension `flowpress.markdown`, for Python-Markdown and for Zensical.

Its settings are the command's drawing options, and `root`, the folder at which links to graphs start.
"""

from __future__ import annotations

import logging
import sys
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

from markdown import Extension, Markdown
from markdown.preprocessors import Preprocessor

from ._messages import Error
from ._mkdocs.command import DIAGRAM, MATERIAL_COLUMN, PRIORITY, Message, arguments_for, is_block
from ._pages import WorkerCommand
from ._program import program

log: logging.Logger = logging.getLogger("flowpress")

# The step in which Zensical tells extensions of the page and the site.
ZENSICAL_CONTEXT: str = "rendering_context"


@dataclass(frozen=True)
class Site:
    """What is known of the page that is being converted."""

    page: Path
    folder: Path = Path()
    options: dict[str, object] = field(default_factory=dict)


def zensical_site(context: Any) -> Site:
    folder = Path(context.config["root_dir"])
    docs = folder / context.config["docs_dir"]
    icons = [icons for theme in context.config.get("theme_dirs", []) if (icons := Path(theme) / ".icons").is_dir()]
    options: dict[str, object] = {"root": docs, "theme": "auto", "column": MATERIAL_COLUMN, "icons": icons}
    return Site(docs / context.page.path, folder, options | ({"on-error": "show"} if "serve" in sys.argv else {}))


class DiagramStep(Preprocessor):
    def __init__(self, markdown: Markdown, options: dict[str, object]) -> None:
        super().__init__(markdown)
        self.options = options

    def run(self, lines: list[str]) -> list[str]:
        is_zensical = ZENSICAL_CONTEXT in self.md.preprocessors
        if is_zensical:
            site = zensical_site(self.md.preprocessors[ZENSICAL_CONTEXT])
        else:
            site = Site(Path(str(self.options.get("root", ""))) / "page.md")
        command = WorkerCommand(str(program()), arguments_for(site.options | self.options), site.folder)
        text, messages = command.draw("\n".join(lines), site.page)
        report(messages, str(site.page) if is_zensical else "flowpress", lines)

        def placeholder(diagram: str) -> str:
            tag = "div" if is_block(diagram) else "span"
            return self.md.htmlStash.store(f"<{tag} data-search-exclude>{diagram}</{tag}>" if is_zensical else diagram)

        return DIAGRAM.sub(lambda diagram: placeholder(diagram[0]), text).split("\n")


def report(messages: list[Message], name: str, lines: list[str]) -> None:
    """Front matter has been taken off the page by now, so each message also quotes its line."""

    def told(message: Message) -> str:
        if message.line is None:
            return f"{name}: {message.text}"
        return f"{name}:{message.line}: {message.text} (at: {''.join(lines[message.line - 1 : message.line]).strip()})"

    for warning in (message for message in messages if not message.is_error):
        log.warning("%s", told(warning))
    if errors := [message for message in messages if message.is_error]:
        raise Error("\n".join(map(told, errors)), errors[0].line)


class FlowPressExtension(Extension):
    def __init__(self, **options: object) -> None:
        super().__init__()
        self.options = {name.replace("_", "-"): value for name, value in options.items()}

    def extendMarkdown(self, md: Markdown) -> None:
        md.preprocessors.register(DiagramStep(md, self.options), "flowpress", PRIORITY)


def makeExtension(**options: object) -> FlowPressExtension:
    return FlowPressExtension(**options)
