"""The MkDocs plug-in `flowpress`. It is that of mkdocs-flowpress, but draws with this package's own workers."""

from __future__ import annotations

from pathlib import Path

from ._mkdocs import plugin
from ._mkdocs.command import Command
from ._pages import WorkerCommand
from ._program import program


class FlowPressPlugin(plugin.FlowPressPlugin):  # type: ignore[no-untyped-call]
    def find_command(self, folder: Path) -> Command:
        if self.config.command != plugin.USUAL_COMMAND:
            return super().find_command(folder)
        return WorkerCommand(str(program()), [], folder)
