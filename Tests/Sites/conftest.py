"""A folder in which a site is built as the recipes say, and a browser to look at it."""

import os
import re
import shutil
import subprocess
from pathlib import Path

import pytest
from playwright.sync_api import sync_playwright

MANUAL = Path(__file__).resolve().parents[2] / "docs"
BLOCK = re.compile(r"^<!-- (file|in): (.*) -->\n(`{3,})\w+\n((?s:.*?))^\3$", re.MULTILINE)


class Site:
    def __init__(self, root):
        self.root = root

    def write(self, name, text):
        (self.root / name).parent.mkdir(parents=True, exist_ok=True)
        (self.root / name).write_text(text)

    def read(self, name):
        return (self.root / name).read_text()

    def run(self, script, **variables):
        environment = os.environ | {name: str(value) for name, value in variables.items()}
        command = ["sh", "-ec", script]
        return subprocess.run(command, cwd=self.root, env=environment, capture_output=True, text=True, check=False)

    def succeed(self, script, **variables):
        done = self.run(script, **variables)
        assert done.returncode == 0, done.stdout + done.stderr
        return done

    def follow(self, recipe):
        self.carry_out((MANUAL / "recipes.md").read_text().split(f"\n## {recipe}\n")[1].split("\n## ")[0])

    def follow_guide(self):
        self.carry_out((MANUAL / "guide-docs-site.md").read_text())

    def carry_out(self, steps):
        """Writes the files of a part of the manual, and runs its commands."""
        for kind, name, _, text in BLOCK.findall(steps):
            if kind == "file":
                self.write(name, text)
            else:
                self.succeed(text)


@pytest.fixture
def site(tmp_path):
    return Site(tmp_path)


@pytest.fixture(scope="session")
def chromium():
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(
            executable_path=shutil.which("chromium"), args=["--allow-file-access-from-files"]
        )


@pytest.fixture
def look(chromium, site):
    """Opens a page of the site. Nothing is fetched from elsewhere."""
    contexts = []

    def opened(name, width=1400, scheme="light"):
        context = chromium.new_context(viewport={"width": width, "height": 900}, color_scheme=scheme, offline=True)
        contexts.append(context)
        page = context.new_page()
        page.goto((site.root / name).as_uri())
        return page

    yield opened
    for context in contexts:
        context.close()
