"""Writes the inheritance of Python's classes as a Mermaid diagram."""

from __future__ import annotations

import inspect
import pkgutil

from sphinx.errors import ExtensionError


def class_diagram(names: list[str], *, has_all_ancestors: bool, skips_imported: bool, namespace: str) -> str:
    """Bases count only if their module's name starts with `namespace`."""
    waiting = [found for name in names for found in classes_named(name, skips_imported)]
    lines = {f"class {found.__name__}" for found in waiting}
    while waiting:
        child = waiting.pop()
        bases = [base for base in child.__bases__ if base is not object and base.__module__.startswith(namespace)]
        lines |= {f"{base.__name__} <|-- {child.__name__}" for base in bases}
        waiting += bases if has_all_ancestors else []
    return "\n".join(["classDiagram", *sorted(lines)])


def classes_named(name: str, skips_imported: bool) -> list[type]:
    try:
        found = pkgutil.resolve_name(name)
    except (ImportError, AttributeError, ValueError) as error:
        raise ExtensionError(f"cannot import {name}: {error}") from None
    if inspect.isclass(found):
        return [found]
    members = [member for _, member in inspect.getmembers(found, inspect.isclass)]
    return [member for member in members if not skips_imported or member.__module__ == found.__name__]
