"""Runs `flowpress markdown` on one page. It needs no MkDocs, since the extension for Python-Markdown shares it."""

from __future__ import annotations

import json
import re
import subprocess
from collections.abc import Mapping
from dataclasses import dataclass
from pathlib import Path

# A page without any of these has no diagram, and is not worth a process.
HINT: re.Pattern[str] = re.compile(
    r"mermaid|(?:```|~~~|:::).*(?:dot|graphviz|flow)"
    r"|\.(?:json|flow|canvas|dot|gv|mmd|mermaid|graphml|gexf|gml|cyjs)\b",
    re.IGNORECASE,
)
# What the command puts in a diagram's place: the SVG with all that is round it, or an error.
DIAGRAM: re.Pattern[str] = re.compile(
    r'(?P<figure><figure(?: id="[^"]*")?>(?=<div ))?(?:<(?P<box>div|span) class="flowpress-box"[^>]*>)?'
    r'(?P<block><div style="margin:1em 0">)?<svg [^>]*class="flowpress[ "].*?</svg>'
    r"(?(block)</div>)(?(box)</(?P=box)>)(?(figure).*?</figure>)"
    r'|<pre class="flowpress-error".*?</pre>'
)
# Snippets run at 32, and fences at 25.
PRIORITY: int = 28
# The width of the text in Material and in Zensical, between both sidebars.
MATERIAL_COLUMN: int = 688
MESSAGE: re.Pattern[str] = re.compile(r"(?::(\d+):\d+)?: (warning|error): (.*)")


@dataclass(frozen=True)
class Message:
    # In the text that was drawn, from 1. None if it is about the whole page.
    line: int | None
    is_error: bool
    text: str


@dataclass(frozen=True)
class Command:
    program: str
    arguments: list[str]
    folder: Path

    def draw(self, markdown: str, page: Path) -> tuple[str, list[Message]]:
        """The Markdown with each diagram as one line of HTML, and what the command had to say."""
        if not HINT.search(markdown):
            return markdown, []
        status, drawn, said = self.run(["markdown", "-", "--page", str(page), *self.arguments], markdown)
        found = (MESSAGE.search(line) for line in said.splitlines() if not line.startswith(" "))
        messages = [Message(int(m[1]) if m[1] else None, m[2] == "error", m[3]) for m in found if m]
        if status and not any(message.is_error for message in messages):
            messages.append(Message(None, True, said.strip() or f"flowpress exited with {status}"))
        return drawn, messages

    def run(self, arguments: list[str], markdown: str) -> tuple[int, str, str]:
        """The program's exit code, output and messages."""
        done = subprocess.run(
            [self.program, *arguments],
            input=markdown,
            capture_output=True,
            encoding="utf-8",
            cwd=self.folder,
            check=False,
        )
        return done.returncode, done.stdout, done.stderr


def is_block(diagram: str) -> bool:
    return not diagram.startswith(("<span", "<svg"))


def arguments_for(options: Mapping[str, object]) -> list[str]:
    """The command's arguments for options that are named without their dashes. A list repeats its option."""
    pairs = [(name, item) for name, value in options.items() for item in (value if isinstance(value, list) else [value])]
    return [f"--{name}={json.dumps(value) if isinstance(value, (bool, dict)) else value}" for name, value in pairs]
