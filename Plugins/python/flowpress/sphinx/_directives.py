"""The directives. Each only notes a diagram's source, since its format depends on the builder."""

from __future__ import annotations

from collections.abc import Callable
from pathlib import Path
from typing import Any, ClassVar

from docutils import nodes
from docutils.parsers.rst import directives
from sphinx.errors import ExtensionError
from sphinx.util.docutils import SphinxDirective
from sphinx.util.i18n import search_image_for_language

from ._classes import class_diagram

OptionSpec = dict[str, Callable[[str], Any]]

FIGURE_OPTIONS: OptionSpec = {
    "alt": directives.unchanged,
    "align": lambda value: directives.choice(value, ("left", "center", "right")),
    "caption": directives.unchanged,
    "class": directives.class_option,
    "name": directives.unchanged,
}
# These go to the command under their own names.
DRAWING_OPTIONS: OptionSpec = dict.fromkeys(
    ("direction", "edge-type", "from", "heading", "layout", "look", "max-width", "theme"), directives.unchanged_required
)
RENAMED_OPTIONS: dict[str, str] = {"config": "mermaid-config", "title": "heading", "graphviz_dot": "layout"}


class diagram(nodes.General, nodes.Element):
    """Has `code`, the command's `options`, and the `page` and the `folder` that it is from."""


class Diagram(SphinxDirective):
    """A diagram in any format, written in the directive or in the file that it names."""

    has_content = True
    optional_arguments = 1
    final_argument_whitespace = True
    option_spec: ClassVar[OptionSpec] = FIGURE_OPTIONS | DRAWING_OPTIONS
    format: ClassVar[str | None] = None

    def run(self) -> list[nodes.Node]:
        node = diagram(page=self.env.docname, alt=self.options.get("alt"), options=self.drawing_options())
        self.set_source_info(node)
        node["folder"] = str(Path(self.env.doc2path(self.env.docname)).parent)
        self.read_source(node)
        holder: nodes.Element = node
        if caption := self.options.get("caption"):
            words, faults = self.state.inline_text(caption, self.lineno)
            line = nodes.caption(caption, "", *words, *faults)
            self.set_source_info(line)
            holder = nodes.figure("", node, line)
        if "align" in self.options:
            holder["align"] = self.options["align"]
        node["classes"] += self.options.get("class", [])
        self.add_name(holder)
        return [holder]

    def drawing_options(self) -> dict[str, str]:
        given = {RENAMED_OPTIONS.get(name, name): value for name, value in self.options.items()}
        options = {name: value for name, value in given.items() if name in DRAWING_OPTIONS or name == "mermaid-config"}
        return ({"from": self.format} if self.format else {}) | options

    def read_source(self, node: diagram) -> None:
        if bool(self.arguments) == bool(self.content):
            raise self.warning(f"the {self.name} directive needs either a diagram or the name of a file")
        if self.content:
            node["code"] = "\n".join(self.content).encode()
            return
        relative, path = self.env.relfn2path(search_image_for_language(self.arguments[0], self.env))
        self.env.note_dependency(relative)
        try:
            node["code"] = Path(path).read_bytes()
        except OSError as error:
            raise self.warning(f"cannot read {relative}: {error.strerror}") from None
        node["folder"] = str(Path(path).parent)


class Mermaid(Diagram):
    # A picture is never too small to read, so there is no need for `zoom`.
    option_spec: ClassVar[OptionSpec] = Diagram.option_spec | dict.fromkeys(
        ("config", "title", "zoom"), directives.unchanged
    )
    format = "mermaid"


class ClassTree(Mermaid):
    """The classes or modules that it names, with what they inherit from."""

    has_content = False
    required_arguments = 1
    optional_arguments = 0
    option_spec: ClassVar[OptionSpec] = Mermaid.option_spec | {
        "full": directives.flag,
        "strict": directives.flag,
        "namespace": directives.unchanged,
    }

    def read_source(self, node: diagram) -> None:
        try:
            node["code"] = class_diagram(
                self.arguments[0].split(),
                has_all_ancestors="full" in self.options,
                skips_imported="strict" in self.options,
                namespace=self.options.get("namespace", ""),
            ).encode()
        except ExtensionError as error:
            raise self.warning(str(error)) from None


class Graphviz(Diagram):
    option_spec: ClassVar[OptionSpec] = Diagram.option_spec | {"graphviz_dot": directives.unchanged}
    format = "dot"


class GraphBody(Graphviz):
    """`graph` and `digraph`, which have the graph's name and what stands between its braces."""

    required_arguments = 1
    optional_arguments = 0

    def read_source(self, node: diagram) -> None:
        node["code"] = (f"{self.name} {self.arguments[0]} {{" + "\n".join(self.content) + "\n}").encode()


DIRECTIVES: dict[str, type[Diagram]] = {
    "flowpress": Diagram,
    "mermaid": Mermaid,
    "autoclasstree": ClassTree,
    "graphviz": Graphviz,
    "graph": GraphBody,
    "digraph": GraphBody,
}
