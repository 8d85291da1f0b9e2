"""Lays out graphs and draws them as PNG, SVG and PDF, with no browser.

Options are those of the `flowpress` command, with underscores: `max_width=700`, `svg_text=True`, `from_="dot"`.
Threads and forked processes may call at once.
"""

from __future__ import annotations

import json
import os
import warnings
from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import Any, Literal, Union

from ._messages import DiagramWarning, Error, messages_in
from ._pool import pool

__all__ = ["DiagramWarning", "Error", "Format", "Option", "Source", "graphviz_dir", "layout", "render"]

Source = Union[str, bytes, "os.PathLike[str]", Mapping[str, Any]]
Format = Literal["svg", "png", "pdf", "geometry"]
Option = Union[str, float, bool, "os.PathLike[str]", Sequence[Union[str, float, "os.PathLike[str]"]], None]

# With these, the command would not give its result back.
_REFUSED_OPTIONS: frozenset[str] = frozenset({"output", "check", "docc", "watch", "help"})
_REPEATED_OPTIONS: frozenset[str] = frozenset({"image-path", "icons"})


def render(source: Source, format: Format = "svg", **options: Option) -> bytes:
    """Draws a graph, after laying it out if it has no positions.

    A string is always the graph's text. To read a file, pass a `pathlib.Path`.
    Raises `Error` if the graph or an option is faulty.
    """
    return _run("render", source, {**options, "format": format})


def layout(document: Source, **options: Option) -> dict[str, Any]:
    """Returns a document with new positions and routes. One that is not JSON comes back as flow JSON.

    Raises `Error` if the document or an option is faulty.
    """
    text = _run("layout", document, {**options, "format": "json"})
    try:
        result: dict[str, Any] = json.loads(text)
    except json.JSONDecodeError as error:
        # The command keeps a file's comments and trailing commas.
        raise Error(f"a dict cannot hold this document, which is not strict JSON: {error}", error.lineno) from None
    return result


def graphviz_dir() -> Path:
    """The folder with `dot`, `neato` and the other engines, for tools that run Graphviz."""
    return Path(__file__).absolute().parent / "graphviz"


def _run(command: str, source: Source, options: Mapping[str, Option]) -> bytes:
    operand, text = _operand_and_input(source)
    flags = [flag for name, value in options.items() for flag in _flags(name, value)]
    answer = pool.run([command, *flags, "--output=-", "--", operand], text)
    messages = messages_in(answer.messages)
    for message in messages:
        if not message.is_error:
            warnings.warn(DiagramWarning(message.text, message.line, message.column), stacklevel=3)
    if answer.exit_code == 0:
        return answer.output
    failure = next((message for message in messages if message.is_error), None)
    if failure is None:
        raise Error(answer.messages.strip() or f"flowpress exited with {answer.exit_code}")
    names_file = isinstance(source, str) and "\0" not in source and os.path.isfile(source)
    advice = "\nA string is a graph's text. To read a file, pass a pathlib.Path." if names_file else ""
    raise Error(failure.text + advice, failure.line, failure.column)


def _operand_and_input(source: Source) -> tuple[str, str | bytes]:
    if isinstance(source, (str, bytes)):
        return "-", source
    if isinstance(source, Mapping):
        return "-", json.dumps(dict(source))
    path = os.fspath(source)
    return (os.path.join(os.curdir, path) if path == "-" else path), ""


def _flags(keyword: str, value: Option) -> list[str]:
    name = keyword.rstrip("_").replace("_", "-")
    if name in _REFUSED_OPTIONS:
        raise Error(f"the option {keyword!r} is only for the command, since a call returns its result")
    if value is None:
        return []
    if isinstance(value, str) or not isinstance(value, Sequence):
        return [f"--{name}={_text(value)}"]
    if name in _REPEATED_OPTIONS:
        return [f"--{name}={_text(item)}" for item in value]
    return [f"--{name}=" + ("x" if name == "size" else ",").join(map(_text, value))]


def _text(value: str | float | os.PathLike[str]) -> str:
    if isinstance(value, bool):
        return str(value).lower()
    return os.fspath(value) if isinstance(value, os.PathLike) else str(value)
