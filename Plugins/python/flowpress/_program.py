"""Finds the program that came with this package."""

from __future__ import annotations

import os
from pathlib import Path

from ._messages import Error


def program() -> Path:
    """The wheel's own program, whether or not its folder is on the path."""
    packages = Path(__file__).absolute().parent.parent
    # `pip install --target` puts it beside the package. Every other scheme has PREFIX/lib/pythonX.Y/site-packages.
    for prefix in (packages, packages.parent.parent.parent):
        candidate = prefix / "bin" / "flowpress"
        if os.access(candidate, os.X_OK):
            return candidate
    raise Error("the flowpress program is not where pip put it; install the wheel again")
