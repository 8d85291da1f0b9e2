"""The clients that read Graphviz's SVG closely."""

import itertools

import flowpress
import pytest

DIAGRAMS = {
    "class": (
        'class Loaf {\n+weight\n}\nBread <|-- Loaf\nShelf "1" *-- "many" Loaf : holds\nBaker -> Shelf\n'
        "note left of Baker : early"
    ),
    "package": "package Shop {\npackage Back {\nclass Oven\n}\nclass Till\n}\nTill --> Oven : orders\nGuest --> Till",
    "state": "[*] --> Dough\nDough --> Baking : heat\nstate Baking {\n[*] --> Rising\nRising -> Brown\n}\nBaking --> [*]",
    "component": "node Server {\n[Web] - HTTP\n}\ndatabase Store {\n[Photos]\n}\n[Web] --> [Photos] : reads\nGuest --> HTTP",
}
TEXT_BOXES = """() => [...document.querySelectorAll('text')].filter(text => text.textContent.trim()).map(text => {
    const box = text.getBoundingClientRect();
    return {text: text.textContent, left: box.left, right: box.right, top: box.top + 2, bottom: box.bottom - 2};
})"""


def overlap(a, b):
    return a["left"] < b["right"] and b["left"] < a["right"] and a["top"] < b["bottom"] and b["top"] < a["bottom"]


@pytest.mark.parametrize("kind", DIAGRAMS)
def test_plantuml_says_all_that_it_says_with_graphviz_and_nothing_overlaps(site, look, kind):
    site.write("diagram.puml", f"@startuml\n{DIAGRAMS[kind]}\n@enduml\n")
    site.succeed('GRAPHVIZ_DOT=$(command -v dot) plantuml -tsvg -o theirs diagram.puml')
    site.succeed("plantuml -tsvg -o ours diagram.puml", GRAPHVIZ_DOT=flowpress.graphviz_dir() / "dot")
    ours, theirs = (look(f"{side}/diagram.svg").evaluate(TEXT_BOXES) for side in ("ours", "theirs"))
    assert ours != theirs and sorted(box["text"] for box in ours) == sorted(box["text"] for box in theirs)
    assert not [(a["text"], b["text"]) for a, b in itertools.combinations(ours, 2) if overlap(a, b)]


def test_doxygens_interactive_svg_shows_its_graph(site, look):
    children = "".join(f"/// One.\nstruct LongNameOfChild{n} : Base {{}};\n" for n in range(12))
    site.write("wide.h", "/// The base.\nstruct Base {};\n" + children)
    settings = "QUIET = YES\nGENERATE_LATEX = NO\nHAVE_DOT = YES\nDOT_IMAGE_FORMAT = svg\nINTERACTIVE_SVG = YES\n"
    site.write("Doxyfile", f"{settings}DOT_PATH = {flowpress.graphviz_dir()}\n")
    site.succeed("doxygen")
    page = look("html/structBase.html")
    frame = next(frame for frame in page.frames if "inherit" in frame.url)
    assert frame.locator("#viewport").count() == 1
    is_in_view = """[...document.querySelectorAll('g.node')].every(node => {
        const box = node.getBoundingClientRect();
        return box.width > 10 && box.left >= 0 && box.top >= 0 && box.right <= innerWidth && box.bottom <= innerHeight;
    })"""
    frame.wait_for_function(is_in_view, timeout=5000)
    assert frame.locator("g.node").count() == 13
