"""Turns keyword arguments into the command's options."""

from __future__ import annotations

import json
import os
from collections.abc import Mapping, Sequence
from typing import Any, Union

from ._messages import Error

Option = Union[
    str, float, bool, "os.PathLike[str]", Sequence[Union[str, float, "os.PathLike[str]"]], Mapping[str, Any], None
]

# With these, the command would not give its result back.
REFUSED: frozenset[str] = frozenset({"output", "check", "docc", "watch", "help"})
REPEATED: frozenset[str] = frozenset({"image-path", "icons"})


def arguments(options: Mapping[str, Option]) -> list[str]:
    return [flag for name, value in options.items() for flag in _flags(name, value)]


def _flags(keyword: str, value: Option) -> list[str]:
    name = keyword.rstrip("_").replace("_", "-")
    if name in REFUSED:
        raise Error(f"the option {keyword!r} is only for the command, since a call returns its result")
    if value is None:
        return []
    if isinstance(value, Mapping):
        return [f"--{name}={json.dumps(dict(value))}"]
    if isinstance(value, str) or not isinstance(value, Sequence):
        return [f"--{name}={_text(value)}"]
    if name in REPEATED:
        return [f"--{name}={_text(item)}" for item in value]
    return [f"--{name}=" + ("x" if name == "size" else ",").join(map(_text, value))]


def _text(value: str | float | os.PathLike[str]) -> str:
    if isinstance(value, bool):
        return str(value).lower()
    return os.fspath(value) if isinstance(value, os.PathLike) else str(value)
