"""The plug-in.

Diagrams are drawn after snippets and hooks have brought in their text, and before fences become code. Until a page is
finished each is only an empty element, so the search index never sees it.
"""

from __future__ import annotations

import hashlib
import html
import logging
import posixpath
import re
import shutil
import sysconfig
from collections.abc import Callable
from dataclasses import replace
from pathlib import Path
from typing import Any
from urllib.parse import unquote, urlsplit

from markdown import Extension, Markdown
from markdown.preprocessors import Preprocessor
from mkdocs.config import config_options
from mkdocs.config.base import Config
from mkdocs.config.defaults import MkDocsConfig
from mkdocs.exceptions import PluginError
from mkdocs.livereload import LiveReloadServer
from mkdocs.plugins import BasePlugin
from mkdocs.structure.files import File, Files
from mkdocs.structure.pages import Page

from .command import DIAGRAM, MATERIAL_COLUMN, PRIORITY, Command, Message, arguments_for, is_block
from .lines import line_in_file

log: logging.Logger = logging.getLogger("mkdocs.plugins.flowpress")

USUAL_COMMAND: str = "flowpress"
SCRIPTS: str = sysconfig.get_path("scripts")
# These themes say whether their page is light or dark. Any other is taken to be light.
THEMES_WITH_A_SWITCH: set[str] = {"material", "mkdocs"}
COLUMNS: dict[str | None, int] = {"material": MATERIAL_COLUMN, "mkdocs": 825, "readthedocs": 696}
PLACEHOLDER: re.Pattern[str] = re.compile(r'<(div|span) data-flowpress="?(\w+)"?></\1>')
LINK: re.Pattern[str] = re.compile(r'(?<=<a href=")[^"]*')


class FlowPressConfig(Config):  # type: ignore[no-untyped-call]
    command = config_options.Type(str, default=USUAL_COMMAND)
    # Any of the command's drawing options, by its name without the dashes.
    options = config_options.Type(dict, default={})
    cache_dir = config_options.Type(str, default=".cache/flowpress")


class DiagramStep(Preprocessor):
    def __init__(self, markdown: Markdown, draw: Callable[[list[str], Markdown], list[str]]) -> None:
        super().__init__(markdown)
        self.draw = draw

    def run(self, lines: list[str]) -> list[str]:
        return self.draw(lines, self.md)


class DiagramExtension(Extension):
    def __init__(self, draw: Callable[[list[str], Markdown], list[str]]) -> None:
        super().__init__()
        self.draw = draw

    def extendMarkdown(self, md: Markdown) -> None:
        md.preprocessors.register(DiagramStep(md, self.draw), "flowpress", PRIORITY)


class FlowPressPlugin(BasePlugin[FlowPressConfig]):  # type: ignore[no-untyped-call]
    command: Command
    files: Files
    page: Page | None = None
    # Each diagram's HTML and the file that its links start from, by the key in its placeholder.
    diagrams: dict[str, tuple[str, File]]
    is_serving: bool = False

    def on_startup(self, *, command: str, dirty: bool) -> None:
        self.is_serving = command == "serve"

    def on_config(self, config: MkDocsConfig) -> MkDocsConfig:
        folder = Path(config.config_file_path or "mkdocs.yml").absolute().parent
        command = self.find_command(folder)
        # Another build of the program may draw otherwise.
        status = Path(command.program).stat()
        cache = folder / self.config.cache_dir / f"{status.st_size}-{int(status.st_mtime)}"
        options: dict[str, Any] = {"root": config.docs_dir, "cache": cache}
        if config.theme.name in THEMES_WITH_A_SWITCH:
            options["theme"] = "auto"
        if config.theme.name in COLUMNS:
            options["column"] = COLUMNS[config.theme.name]
        options |= self.config.options
        if self.is_serving:
            options["on-error"] = "show"
        icons = [icons for theme in config.theme.dirs if (icons := Path(theme) / ".icons").is_dir()]
        self.command = replace(command, arguments=arguments_for(options) + arguments_for({"icons": icons}))
        self.diagrams = {}
        self.page = None
        config.markdown_extensions.append(DiagramExtension(self.draw))  # type: ignore[arg-type]
        return config

    def find_command(self, folder: Path) -> Command:
        name = self.config.command
        # The wheel puts it among this Python's scripts, which need not be on the path.
        program = shutil.which(name) or shutil.which(str(folder / name)) or shutil.which(name, path=SCRIPTS)
        if program is None:
            raise PluginError(f"flowpress: there is no program {self.config.command!r}; install it, or set `command`")
        return Command(str(Path(program).absolute()), [], folder)

    def on_serve(self, server: LiveReloadServer, /, *, config: MkDocsConfig, builder: Any) -> LiveReloadServer:
        project = self.command.folder / ".flowpress.json"
        if project.exists():
            server.watch(str(project))
        return server

    def on_page_markdown(self, markdown: str, /, *, page: Page, config: MkDocsConfig, files: Files) -> str:
        self.page, self.files = page, files
        return markdown

    def on_post_page(self, output: str, /, *, page: Page, config: MkDocsConfig) -> str:
        def diagram(placeholder: re.Match[str]) -> str:
            markup, origin = self.diagrams[placeholder[2]]
            return LINK.sub(lambda link: self.resolve(link[0], origin, page.file), markup)

        return PLACEHOLDER.sub(lambda match: diagram(match) if match[2] in self.diagrams else match[0], output)

    def draw(self, lines: list[str], markdown: Markdown) -> list[str]:
        if self.page is None:
            return lines
        file = self.page.file
        text, messages = self.command.draw("\n".join(lines), Path(file.abs_src_path or file.src_uri))
        self.report(messages, file, lines)

        def placeholder(diagram: re.Match[str]) -> str:
            key = hashlib.sha256((file.src_uri + diagram[0]).encode()).hexdigest()[:24]
            self.diagrams[key] = (diagram[0], file)
            tag = "div" if is_block(diagram[0]) else "span"
            return markdown.htmlStash.store(f'<{tag} data-flowpress="{key}"></{tag}>')

        return DIAGRAM.sub(placeholder, text).split("\n")

    def report(self, messages: list[Message], file: File, lines: list[str]) -> None:
        def told(message: Message) -> str:
            if message.line is None or file.abs_src_path is None:
                return f"{file.src_uri}: {message.text}"
            source = Path(file.abs_src_path).read_text(encoding="utf-8-sig")
            line, is_brought_in = line_in_file(message.line, lines, source)
            excerpt = "".join(lines[message.line - 1 : message.line]).strip()
            return f"{file.src_uri}:{line}: {message.text}" + (
                f" (in included text: {excerpt})" if is_brought_in else ""
            )

        for warning in (message for message in messages if not message.is_error):
            log.warning("flowpress: %s", told(warning))
        if errors := [told(message) for message in messages if message.is_error]:
            raise PluginError("flowpress: " + "\n".join(errors))

    def resolve(self, link: str, origin: File, page: File) -> str:
        """The address on the site of a link to one of its files, as seen from the page that shows the diagram."""
        address = urlsplit(html.unescape(link))
        if address.scheme or address.netloc or not address.path or address.path.startswith("/"):
            return link
        path = posixpath.normpath(posixpath.join(posixpath.dirname(origin.src_uri), unquote(address.path)))
        target = self.files.get_file_from_path(path)
        if target is None:
            if path.endswith(".md"):
                log.warning("flowpress: %s: a diagram links to %r, which is no page", origin.src_uri, address.path)
            return link
        return html.escape(address._replace(path=target.url_relative_to(page)).geturl())
