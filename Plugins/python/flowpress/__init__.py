"""Lays out graphs and draws them as PNG, SVG and PDF, with no browser.

Options are those of the `flowpress` command, with underscores: `max_width=700`, `svg_text=True`, `from_="dot"`.
Threads and forked processes may call at once.
"""

from __future__ import annotations

import json
import os
import warnings
from collections.abc import Mapping
from pathlib import Path
from typing import Any, Literal, Union

from ._messages import DiagramWarning, Error, messages_in
from ._options import Option, arguments
from ._pool import pool

__all__ = ["DiagramWarning", "Error", "Format", "Option", "Source", "graphviz_dir", "layout", "render"]

Source = Union[str, bytes, "os.PathLike[str]", Mapping[str, Any]]
Format = Literal["svg", "png", "pdf", "geometry"]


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
    """The folder with `dot`, `neato`, the other engines and `mmdc`, for tools that run Graphviz or Mermaid."""
    return Path(__file__).absolute().parent / "graphviz"


def _run(command: str, source: Source, options: Mapping[str, Option]) -> bytes:
    operand, text = _operand_and_input(source)
    answer = pool.run([command, *arguments(options), "--output=-", "--", operand], text)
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
