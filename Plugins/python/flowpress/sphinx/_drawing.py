"""Replaces each diagram of a page with what the builder can show.

Sphinx runs this in its main process, even in a parallel build, and only for the pages that it writes.
"""

from __future__ import annotations

import hashlib
import re
from pathlib import Path
from typing import Any, cast

from docutils import nodes
from sphinx.builders import Builder
from sphinx.domains.std import StandardDomain
from sphinx.errors import NoUri
from sphinx.transforms.post_transforms import SphinxPostTransform
from sphinx.util import docname_join, logging

from .._messages import messages_in
from .._options import Option, arguments
from .._pool import pool
from ._directives import diagram

log: logging.SphinxLoggerAdapter = logging.getLogger(__name__)

# The width of each theme's text, in pixels.
COLUMNS: dict[str, int] = {
    "alabaster": 600,
    "furo": 736,
    "pydata_sphinx_theme": 720,
    "sphinx_book_theme": 790,
    "sphinx_rtd_theme": 696,
}
LATEX_COLUMN: int = 624
# These themes say whether their page is light or dark. Any other is taken to be light.
THEMES_WITH_A_SWITCH: set[str] = {"furo", "pydata_sphinx_theme", "sphinx_book_theme"}
# A role that is the whole address of a link: in Mermaid's `click`, in DOT, or in JSON.
ROLE_AS_LINK: re.Pattern[bytes] = re.compile(
    rb"""((?:\bclick +\S+ +(?:href +)?|(?:URL|href)"? *[=:] *)"):(ref|doc):`([^`]+)`(?=")"""
)


class DrawDiagrams(SphinxPostTransform):
    # After Sphinx has looked for images to fetch and convert.
    default_priority = 400

    @property
    def builder(self) -> Builder:
        # Sphinx 9 deprecates `app`, and offers no other way to the builder.
        return cast(Builder, (getattr(self.env, "_app", None) or self.app).builder)

    def run(self, **kwargs: Any) -> None:
        for node in list(self.document.findall(diagram)):
            holder = nodes.container("", self.shown(node), classes=["flowpress-diagram"])
            if "align" in node:
                holder["classes"].append(f"align-{node['align']}")
            node.replace_self(holder)

    def shown(self, node: diagram) -> nodes.Element:
        """The picture; or the source, if that cannot be drawn."""
        builder = self.builder
        if builder.format == "html":
            if html := self.draw(node, self.html_options()):
                return nodes.raw("", html.decode(), format="html")
        elif "application/pdf" in builder.supported_image_types and builder.format == "latex":
            if picture := self.draw(node, {"format": "pdf", "column": LATEX_COLUMN}):
                return self.image(node, picture, "pdf")
        elif "image/png" in builder.supported_image_types:
            if picture := self.draw(node, {"format": "png"}):
                return self.image(node, picture, "png")
        elif node["alt"]:
            return nodes.paragraph(text=f"[{node['alt']}]")
        return nodes.literal_block(text=node["code"].decode(errors="replace"), language="text")

    def html_options(self) -> dict[str, Option]:
        theme = self.config.html_theme
        has_switch = theme in THEMES_WITH_A_SWITCH and self.builder.name != "epub"
        return {"html": True, "column": COLUMNS.get(theme), "theme": "auto" if has_switch else None}

    def draw(self, node: diagram, defaults: dict[str, Option]) -> bytes | None:
        # A later option wins, and Mermaid's settings add up.
        layers = [
            defaults | {"mermaid_config": self.config.mermaid_config, "image_path": node["folder"]},
            self.config.flowpress_options,
            node["options"] | {"title": node["alt"]},
        ]
        flags = [flag for layer in layers for flag in arguments(layer)]
        code = ROLE_AS_LINK.sub(lambda role: role[1] + self.address(role[2], role[3].decode(), node), node["code"])
        answer = pool.run(["render", "-", "--output=-", *flags], code, str(self.env.srcdir))
        for message in messages_in(answer.messages):
            log.warning("%s", message.text, location=node, type="flowpress")
        return None if answer.exit_code else answer.output

    def address(self, role: bytes, target: str, node: diagram) -> bytes:
        """Where `:ref:` or `:doc:` leads, from the page that is being written."""
        labels = cast(StandardDomain, self.env.get_domain("std")).anonlabels
        page, anchor = labels.get(target.lower(), ("", "")) if role == b"ref" else (docname_join(node["page"], target), "")
        if page not in self.env.all_docs:
            log.warning("a diagram links to %r, which is no label or page", target, location=node, type="flowpress")
            return b"#"
        try:
            path = self.builder.get_relative_uri(node["page"], page) if self.builder.format == "html" else ""
        except NoUri:
            path = ""
        # In a build of one page, the path is itself a fragment.
        return ((f"{path.partition('#')[0]}#{anchor}" if anchor else path) or "#").encode()

    def image(self, node: diagram, picture: bytes, extension: str) -> nodes.image:
        name = f"flowpress-{hashlib.sha256(picture).hexdigest()[:24]}.{extension}"
        file = Path(self.builder.outdir, self.builder.imagedir, name)
        if not file.exists():
            file.parent.mkdir(parents=True, exist_ok=True)
            file.write_bytes(picture)
        # With this candidate, Sphinx takes the file to be in its place already.
        return nodes.image(uri=name, candidates={"?": name}, alt=node["alt"] or "Diagram")
