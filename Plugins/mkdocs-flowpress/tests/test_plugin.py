"""Builds small sites with the real MkDocs and the `flowpress` on the path."""

import json
import socket
import subprocess
import sys
import time
import urllib.request

import pytest

CONFIG = """
site_name: Test
theme: {name: material, font: false}
plugins: [search, flowpress]
markdown_extensions:
  - admonition
  - pymdownx.snippets
  - pymdownx.tabbed: {alternate_style: true}
  - pymdownx.superfences:
      custom_fences: [{name: mermaid, class: mermaid, format: !!python/name:pymdownx.superfences.fence_code_format }]
"""


def fence(body, indent=""):
    return "".join(f"{indent}{line}\n" for line in ["```mermaid", *body.splitlines(), "```"])


@pytest.fixture
def site(tmp_path):
    class Site:
        root = tmp_path

        def write(self, name, text):
            (tmp_path / name).parent.mkdir(parents=True, exist_ok=True)
            (tmp_path / name).write_text(text)

        def build(self):
            command = [sys.executable, "-m", "mkdocs", "build", "--strict"]
            return subprocess.run(command, cwd=tmp_path, capture_output=True, text=True, check=False)

        def built(self, name):
            done = self.build()
            assert done.returncode == 0, done.stderr
            return (tmp_path / "site" / name).read_text()

    Site().write("mkdocs.yml", CONFIG)
    return Site()


def test_diagrams_are_drawn_in_tabs_admonitions_snippets_and_links(site):
    site.write("part.txt", fence("erDiagram\nSnipped"))
    site.write("docs/graph.dot", "digraph { Linked }")
    site.write(
        "docs/index.md",
        '=== "One"\n\n'
        + fence("sequenceDiagram\nTabbed->>B: hi", "    ")
        + "\n!!! note\n\n"
        + fence("flowchart\nNoted", "    ")
        + '\n--8<-- "part.txt"\n\n![The graph](graph.dot)\n\n````text\n'
        + fence("flowchart\nQuoted")
        + "````\n",
    )
    page = site.built("index.html")
    assert page.count('class="flowpress"') == 4
    assert all(f">{word}<" in page for word in ["Tabbed", "Noted", "Snipped", "Linked"])
    assert 'class="mermaid"' not in page and "data-flowpress" not in page and "```mermaid" in page
    assert page.index('class="admonition note"') < page.index(">Noted<") < page.index(">Snipped<")


def test_links_to_pages_are_resolved(site):
    site.write("docs/index.md", "# Home")
    site.write("docs/set_up.md", "# Setup")
    site.write(
        "docs/guide/use.md", fence('flowchart\nA --> B\nclick A "../set_up.md#top"\nclick B "https://example.com/a.md"')
    )
    page = site.built("guide/use/index.html")
    assert '<a href="../../set_up/#top" target' in page and '<a href="https://example.com/a.md" target' in page
    site.write("docs/guide/use.md", fence('flowchart\nA\nclick A "gone.md"'))
    assert "guide/use.md: a diagram links to 'gone.md'" in site.build().stderr


def test_the_search_index_has_nothing_of_a_diagram(site):
    site.write("docs/index.md", "# Home\n\nBefore\n\n" + fence("flowchart\nUnsearchable") + "\nAfter\n")
    text = " ".join(entry["text"] for entry in json.loads(site.built("search/search_index.json"))["docs"])
    assert text.replace("<p>", "").replace("</p>", "").split() == ["Before", "After"]


def test_an_error_has_its_page_and_line(site):
    site.write("part.txt", "one\ntwo\nthree\n")
    site.write("docs/index.md", '---\ntitle: T\n---\n\n--8<-- "part.txt"\n\n' + fence("flowchart\nA --> B\nC -->|open"))
    done = site.build()
    assert done.returncode != 0 and "index.md:10: this text is never closed" in done.stderr
    site.write("part.txt", fence("sequenceDiagram\nend"))
    assert 'index.md:5: this "end" closes nothing (in included text: end)' in site.build().stderr


def test_a_diagram_that_is_left_fails_a_strict_build(site):
    site.write("docs/index.md", fence("kanban"))
    done = site.build()
    assert done.returncode != 0 and 'index.md:1: Mermaid\'s "kanban" is not supported' in done.stderr


def test_the_themes_own_icons_are_drawn(site):
    site.write("docs/index.md", fence('flowchart\nA["fa:fa-user Reader"]'))
    page = site.built("index.html")
    assert "Reader<" in page and "fa-user" not in page


def test_an_unchanged_diagram_is_not_drawn_again(site):
    site.write("docs/index.md", fence("flowchart\nFirst") + "\n" + fence("flowchart\nSecond"))
    site.built("index.html")
    # With another picture in its entry, the page shows whether the first diagram came from the cache.
    cache = next((site.root / ".cache/flowpress").iterdir())
    first = next(entry for entry in cache.iterdir() if ">First<" in entry.read_text())
    second = next(entry for entry in cache.iterdir() if ">Second<" in entry.read_text())
    first.write_bytes(second.read_bytes())
    site.write("docs/index.md", "New text\n\n" + fence("flowchart\nFirst") + "\n" + fence("flowchart\nChanged"))
    page = site.built("index.html")
    assert page.count(">Second<") == 1 and ">Changed<" in page and ">First<" not in page


def test_a_faulty_diagram_can_be_kept_as_code(site):
    site.write("mkdocs.yml", CONFIG.replace("flowpress]", "{flowpress: {options: {on-error: keep}}}]"))
    site.write("docs/index.md", fence("flowchart\nA -->"))
    messages = site.build().stderr
    assert "WARNING" in messages and "the diagram stays as it is" in messages and "ERROR" not in messages


def test_a_saved_graph_is_served_anew(site):
    site.write("docs/graph.dot", "digraph { Old }")
    site.write("docs/index.md", "![](graph.dot)")
    with socket.socket() as probe:
        probe.bind(("127.0.0.1", 0))
        address = f"127.0.0.1:{probe.getsockname()[1]}"

    def shows(word, around="><"):
        for _ in range(300):
            try:
                if word.join(around) in urllib.request.urlopen(f"http://{address}/").read().decode():
                    return True
            except OSError:
                pass
            time.sleep(0.2)
        return False

    server = subprocess.Popen([sys.executable, "-m", "mkdocs", "serve", "--livereload", "-a", address], cwd=site.root)
    try:
        assert shows("Old")
        site.write("docs/graph.dot", "digraph { New }")
        assert shows("New")
        site.write("docs/graph.dot", "digraph { ->")
        assert shows("flowpress-error", around='""')
    finally:
        server.terminate()
        server.wait()
