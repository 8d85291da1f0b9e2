import shutil
import zipfile

PAGE = """---
title: Orders
flowpress:
  direction: right
---

```{.mermaid #fig:order caption="The *order* flow"}
flowchart
  cart --> till
```

```dot
digraph { plain }
```

![A file](graph.dot)

```python
print("stays")
```
"""
CELL = """```{mermaid}
%%| label: fig-order
%%| fig-cap: "The order flow"
flowchart LR
  cart --> till
```

See @fig-order.
"""


def convert(site, arguments):
    site.write("page.md", PAGE)
    site.write("graph.dot", "digraph { linked }")
    return site.succeed(f"pandoc page.md --filter flowpress-pandoc {arguments}").stdout


def test_html_has_svg_in_a_figure(site):
    html = convert(site, "--wrap none")
    assert '<figure id="fig:order">' in html and "<figcaption>The <em>order</em> flow</figcaption>" in html
    assert html.count('class="flowpress"') == 2 and "stays" in html and 'src="flowpress-pictures/' in html


def test_latex_names_pdf_files(site):
    source = convert(site, "--to latex")
    pictures = list((site.root / "flowpress-pictures").iterdir())
    assert len(pictures) == 3 and all(file.suffix == ".pdf" and file.name in source for file in pictures)
    assert r"\caption{The \emph{order} flow}\label{fig:order}" in source


def test_word_holds_its_pictures(site):
    convert(site, "-o page.docx")
    assert sum(name.endswith(".png") for name in zipfile.ZipFile(site.root / "page.docx").namelist()) == 3
    assert not (site.root / "flowpress-pictures").exists()


def test_a_page_that_was_drawn_first_keeps_its_figure(site):
    site.write("docs/page.md", PAGE.replace("![A file](graph.dot)", ""))
    html = site.succeed("flowpress markdown docs -o drawn; pandoc drawn/page.md --wrap none").stdout
    assert '<figure id="fig:order">' in html and "The <em>order</em> flow</figcaption>" in html


def test_myst_keeps_its_figure_too(site):
    site.write("conf.py", 'extensions = ["myst_parser"]')
    options = ':name: order\n:caption: The *order* flow\n:alt: Cart: "first"\n'
    site.write("docs/index.md", f"# Orders\n\n```{{mermaid}}\n{options}\nflowchart\ncart\n```\n\nSee {{ref}}`order`.\n")
    site.succeed("flowpress markdown docs -o drawn --strict; sphinx-build -W -c . drawn site")
    page = site.read("site/index.html")
    assert 'href="#order"' in page and "The <em>order</em> flow" in page and 'alt="Cart: &quot;first&quot;"' in page


def test_quarto_numbers_a_cell_that_was_drawn_first(site):
    site.write("docs/index.qmd", CELL)
    site.follow("Quarto")
    page = site.read("site/index.html")
    assert "Figure&nbsp;1: The order flow" in page and "index-diagram-1.svg" in page and "mermaid" not in page


def test_quarto_runs_the_filter(site):
    filters = f"filters: [{{path: {shutil.which('flowpress-pandoc')}, type: json, at: pre-ast}}]"
    fence = '```{.mermaid #fig-two fig-cap="Another"}\nflowchart\nsecond\n```\n'
    site.write("page.qmd", f"---\n{filters}\n---\n\n{CELL}\n{fence}")
    site.succeed("quarto render page.qmd")
    page = site.read("page.html")
    assert ">cart<" in page and ">second<" in page and "Figure&nbsp;2: Another" in page
