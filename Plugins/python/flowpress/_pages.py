"""Draws the diagrams of a page with this package's own workers."""

from __future__ import annotations

from ._mkdocs.command import Command
from ._pool import pool


class WorkerCommand(Command):
    def run(self, arguments: list[str], markdown: str) -> tuple[int, str, str]:
        answer = pool.run(arguments, markdown, str(self.folder))
        return answer.exit_code, answer.output.decode(), answer.messages
