"""Every recipe that puts SVG into a page gives one that can be read: on a phone, and in the dark."""

import pytest

WIDE = "sequenceDiagram\n" + "\n".join(f"Station{n}->>Station{n + 1}: parcel" for n in range(6))
SMALL = "flowchart LR\nwheat -->|mill| flour"
TEXT_SIZES = """() => [...document.querySelectorAll('svg.flowpress text')].map(
    text => parseFloat(getComputedStyle(text).fontSize) * text.getScreenCTM().a)"""
INK = """() => getComputedStyle([...document.querySelectorAll('svg.flowpress text')].find(
    text => text.textContent == 'mill')).fill.match(/\\d+/g).slice(0, 3).map(Number)"""
DARK_PALETTE = "theme: {name: material, font: false, palette: {scheme: slate}}"


def build(site, recipe):
    language = "{mermaid}" if recipe == "Sphinx" else "mermaid"
    fences = "".join(f"```{language}\n{diagram}\n```\n\n" for diagram in (WIDE, SMALL))
    site.write("docs/_index.md" if recipe == "Hugo" else "docs/index.md", "# Releases\n\n" + fences)
    if recipe == "mdBook":
        site.write("docs/SUMMARY.md", "- [Releases](index.md)")
    if recipe == "Hugo":
        site.write("layouts/index.html", '<meta name="viewport" content="width=device-width">{{ .Content }}')
    site.follow(recipe)


@pytest.mark.parametrize("recipe", ["MkDocs", "Zensical", "Sphinx", "mdBook", "Pandoc", "Hugo"])
def test_a_diagram_fits_a_desk_and_scrolls_on_a_phone(site, look, recipe):
    build(site, recipe)
    desk = look("site/index.html")
    assert desk.locator("svg.flowpress").count() == 2 and desk.locator(".mermaid").count() == 0
    assert desk.locator(".flowpress-box").first.evaluate("box => box.scrollWidth <= box.clientWidth")

    phone = look("site/index.html", width=390)
    assert min(phone.evaluate(TEXT_SIZES)) > 8.95
    assert phone.evaluate("document.documentElement.scrollWidth") <= 390
    box = phone.locator(".flowpress-box").first
    box.focus()
    phone.keyboard.press("ArrowRight")
    phone.wait_for_function("document.querySelector('.flowpress-box').scrollLeft > 0", timeout=5000)


@pytest.mark.parametrize("recipe", ["MkDocs", "Zensical", "Sphinx", "mdBook"])
def test_the_ink_follows_the_page(site, look, recipe):
    build(site, recipe)
    assert max(look("site/index.html").evaluate(INK)) < 100
    if recipe in ("MkDocs", "Zensical"):
        settings = [line for line in site.read("mkdocs.yml").splitlines() if not line.startswith("theme:")]
        site.write("mkdocs.yml", "\n".join([*settings, DARK_PALETTE]))
        site.succeed(f"{recipe.lower()} build")
    assert min(look("site/index.html", scheme="dark").evaluate(INK)) > 160


def test_zensical_finds_graph_files_and_icons_and_keeps_diagrams_from_its_search(site):
    site.write("docs/index.md", "# Home")
    site.write("docs/guide/graph.dot", "digraph { Linked }")
    site.write("docs/guide/use.md", '# Use\n\n![](graph.dot)\n\n```mermaid\nflowchart\nA["fa:fa-user Baker"]\n```\n')
    site.follow("Zensical")
    page = site.read("site/guide/use/index.html")
    assert ">Linked<" in page and "Baker<" in page and "fa-user" not in page
    assert "Baker" not in site.read("site/search.json")
    site.write("docs/index.md", "```mermaid\nflowchart\nA -->\n```\n")
    failed = site.run("zensical build")
    assert failed.returncode != 0 and "index.md:" in failed.stdout + failed.stderr


def test_mdbook_draws_what_it_includes_and_can_keep_a_faulty_diagram(site):
    site.write("docs/SUMMARY.md", "- [One](index.md)")
    site.write("docs/parts/part.md", "```dot\ndigraph { Included }\n```\n\n{{#include words.txt}}\n")
    site.write("docs/parts/words.txt", "Further words")
    site.write("docs/all.mmd", "junk\n%% ANCHOR: core\nflowchart\nAnchored\n%% ANCHOR_END: core\njunk")
    site.write("docs/index.md", "{{#include parts/part.md}}\n\n```mermaid\n{{#include all.mmd:core}}\n```\n")
    site.follow("mdBook")
    assert all(words in site.read("site/index.html") for words in [">Included<", ">Anchored<", "Further words"])

    site.write("docs/index.md", "```mermaid\nflowchart\nA -->\n```\n")
    assert site.run("mdbook build").returncode != 0
    site.write("book.toml", site.read("book.toml").replace("flowpress mdbook", "flowpress mdbook --on-error keep"))
    assert "the diagram stays as it is" in site.succeed("mdbook build").stderr


def test_hugos_shortcode_is_drawn(site):
    site.write("docs/_index.md", "{{< mermaid >}}\nflowchart\nShort\n{{< /mermaid >}}\n")
    site.write("layouts/index.html", "{{ .Content }}")
    site.follow("Hugo")
    assert ">Short<" in site.read("site/index.html")


def test_asciidoctor_shows_the_picture(site, look):
    site.write("docs/build.mmd", SMALL)
    site.write("docs/index.adoc", "= Releases\n\nimage::pictures/build.svg[The build]\n")
    site.follow("Asciidoctor")
    assert look("site/index.html").locator("img").evaluate("image => image.naturalWidth") > 100


def test_the_hook_fails_once_and_then_passes(site):
    site.write("README.md", f"```mermaid\n{SMALL}\n```\n")
    site.follow("pre-commit")
    run = "git add .; PRE_COMMIT_HOME=$PWD/.git/hooks-cache pre-commit run --all-files"
    assert site.run("git init --quiet; " + run).returncode == 1
    assert "<details>" in site.read("README.md") and ">wheat<" in site.read("README-diagram-1.svg")
    site.succeed(run)


def test_the_guide_ends_in_a_page_with_its_diagram(site):
    site.follow_guide()
    page = site.read("site/index.html")
    assert "Tests pass?</text>" in page
    assert "flowchart LR" not in page
