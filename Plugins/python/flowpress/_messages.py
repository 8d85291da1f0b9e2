"""The command's messages, as Python's errors and warnings."""

from __future__ import annotations

import re
from dataclasses import dataclass

# The lines after a message's first show the place in the source, and are indented.
MESSAGE: re.Pattern[str] = re.compile(r"^(?! ).*?(?::(\d+):(\d+))?: (warning|error): .*(?:\n .*)*", re.MULTILINE)


class Located(Exception):
    """A message, with the place in the source that it is about. Both count from 1, and are None if there is none."""

    def __init__(self, message: str, line: int | None = None, column: int | None = None) -> None:
        super().__init__(message)
        self.line = line
        self.column = column


class Error(Located):
    """A graph could not be read or drawn."""

    __module__ = "flowpress"


class DiagramWarning(Located, UserWarning):
    """Something in a graph is not drawn as it is written."""

    __module__ = "flowpress"


@dataclass(frozen=True)
class Message:
    text: str
    line: int | None
    column: int | None
    is_error: bool


def messages_in(text: str) -> list[Message]:
    return [
        Message(found[0], int(found[1]) if found[1] else None, int(found[2]) if found[2] else None, found[3] == "error")
        for found in MESSAGE.finditer(text)
    ]
