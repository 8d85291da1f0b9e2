"""One `flowpress worker` process."""

from __future__ import annotations

import base64
import json
import os
import socket
import subprocess
from dataclasses import dataclass
from pathlib import Path

CHUNK_SIZE: int = 1 << 16


class WorkerDied(Exception):
    """The process ended before it answered."""


@dataclass(frozen=True)
class Answer:
    exit_code: int
    output: bytes
    messages: str


def request_line(arguments: list[str], source: str | bytes) -> bytes:
    if isinstance(source, str):
        request = {"args": arguments, "input": source}
    else:
        request = {"args": arguments, "inputBase64": base64.b64encode(source).decode()}
    return json.dumps(request).encode() + b"\n"


class Worker:
    """It serves one call at a time, and ends by itself when this process does."""

    def __init__(self, program: Path, folder: str) -> None:
        self.folder = os.stat(folder)
        # Unlike a buffered pipe, a socket has no lock or half-written data that a fork could inherit.
        self.connection, theirs = socket.socketpair()
        self.connection.settimeout(None)
        with theirs:
            # In a session of its own, a Control-C that this process survives does not end it.
            self.process = subprocess.Popen(
                [program, "worker"], stdin=theirs.fileno(), stdout=theirs.fileno(), cwd=folder, start_new_session=True
            )

    def is_in(self, folder: str) -> bool:
        return os.path.samestat(self.folder, os.stat(folder))

    def ask(self, request: bytes) -> Answer:
        try:
            self.connection.sendall(request, socket.MSG_NOSIGNAL)
            reply = json.loads(self._read_line())
        except ConnectionError as error:
            raise WorkerDied from error
        return Answer(reply["exit"], base64.b64decode(reply["output"]), reply["messages"])

    def stop(self) -> int:
        """Ends the process, and returns its status."""
        self.connection.close()
        self.process.kill()
        return self.process.wait()

    def disown(self) -> None:
        """Lets go of it in a forked child, since it goes on serving the parent."""
        self.connection.close()
        self.process.returncode = os.EX_OK

    def _read_line(self) -> bytearray:
        line = bytearray()
        while not line.endswith(b"\n"):
            chunk = self.connection.recv(CHUNK_SIZE)
            if not chunk:
                raise WorkerDied
            line += chunk
        return line
