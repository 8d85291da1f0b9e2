"""The extension `flowpress.sphinx`, which draws the directives `mermaid`, `graphviz` and `flowpress`.

It takes the pages that were written for sphinxcontrib.mermaid and sphinx.ext.graphviz as they are.
`flowpress_options` in conf.py holds drawing options for all diagrams.
"""

from __future__ import annotations

from sphinx.application import Sphinx
from sphinx.config import Config

from ._directives import DIRECTIVES, diagram
from ._drawing import DrawDiagrams

# Goes up whenever what a `diagram` holds changes, so that pages are read again.
STORED_VERSION: int = 1


def setup(app: Sphinx) -> dict[str, int | bool]:
    app.add_node(diagram)
    app.add_config_value("flowpress_options", {}, "env")
    app.add_post_transform(DrawDiagrams)
    app.connect("config-inited", take_over)
    if "mermaid_config" not in app.config:
        app.add_config_value("mermaid_config", None, "env")
    return {"env_version": STORED_VERSION, "parallel_read_safe": True, "parallel_write_safe": True}


def take_over(app: Sphinx, config: Config) -> None:
    """Runs after all extensions are set up, since some of them load sphinx.ext.graphviz."""
    for name, directive in DIRECTIVES.items():
        app.add_directive(name, directive, override=True)
