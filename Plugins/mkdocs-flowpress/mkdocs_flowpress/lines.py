"""Finds the line of a page's own file that a message is about."""

from __future__ import annotations

from difflib import SequenceMatcher

from mkdocs.utils.meta import get_data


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
