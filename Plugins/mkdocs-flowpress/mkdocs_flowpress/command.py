"""Runs `flowpress markdown` on one page, and tells its messages by the lines of the page's own file."""

from __future__ import annotations

import re
import subprocess
from dataclasses import dataclass
from difflib import SequenceMatcher
from pathlib import Path

from mkdocs.utils.meta import get_data

# A page without any of these has no diagram, and is not worth a process.
HINT: re.Pattern[str] = re.compile(
    r"(?:```|~~~|:::)[ {.]*(?:mermaid|dot|graphviz|flow)\b"
    r"|\.(?:json|flow|canvas|dot|gv|mmd|mermaid|graphml|gexf|gml|cyjs)\b",
    re.IGNORECASE,
)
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


def line_in_file(line: int, drawn: list[str], file: str) -> tuple[int, bool]:
    """The line of the file that a line of the drawn text came from, and whether it is only brought in there.

    MkDocs takes the front matter off a page, and snippets and hooks add to it.
    """
    body = [text.strip() for text in get_data(file)[0].splitlines()]
    skipped = len(file.splitlines()) - len(body)
    matcher = SequenceMatcher(None, body, [text.strip() for text in drawn], autojunk=False)
    for tag, body_start, _, start, end in matcher.get_opcodes():
        if start < line <= end:
            return (skipped + body_start + line - start, False) if tag == "equal" else (skipped + body_start + 1, True)
    return line, False
