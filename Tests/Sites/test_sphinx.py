import flowpress

INDEX = """
Orders
======

.. toctree::

   setup

.. mermaid::
   :name: order
   :caption: The *order* flow
   :alt: From cart to till
   :config: {"flowchart": {"curve": "linear"}}
   :zoom:

   flowchart LR
     cart --> till
     click till ":ref:`installing`"

.. graphviz:: build.dot
   :layout: neato

.. digraph:: small

   flour -> bread [URL=":doc:`setup`"]

.. autoclasstree:: json.JSONDecodeError
   :full:

See :ref:`order` and :ref:`tree`.
"""
SETUP = """
(installing)=
# Setup

```{flowpress}
:name: tree
:caption: A table
:from: csv

source,target
trunk,branch
```
"""


def write_pages(site):
    site.write("docs/index.rst", INDEX)
    site.write("docs/setup.md", SETUP)
    site.write("docs/build.dot", "digraph { compile -> link }")


def test_html_has_figures_references_and_links(site):
    write_pages(site)
    site.follow("Sphinx")
    page = site.read("site/index.html")
    assert page.count('class="flowpress"') == 4 and "mermaid" not in page.replace("_sources", "")
    assert 'id="order"' in page and "The <em>order</em> flow" in page and "<title>From cart to till</title>" in page
    assert '<a href="setup.html#installing" target' in page and '<a href="setup.html" target' in page
    assert 'href="#order"' in page and 'href="setup.html#tree"' in page
    assert all(f">{word}<" in page for word in ["compile", "bread", "ValueError", "BaseException"])
    assert ">trunk<" in site.read("site/setup.html")


def test_latex_has_a_pdf_for_each_diagram(site):
    write_pages(site)
    site.follow("Sphinx")
    source = site.read("latex/releases.tex")
    pictures = list((site.root / "latex").glob("flowpress-*.pdf"))
    assert len(pictures) == 5 and all(picture.stem in source for picture in pictures)
    assert r"\caption{The \sphinxstyleemphasis{order} flow}" in source and "index:order" in source


def test_a_changed_file_is_drawn_again_and_other_builders_work(site):
    write_pages(site)
    site.follow("Sphinx")
    site.write("docs/build.dot", "digraph { fresh }")
    assert "1 changed" in site.succeed("sphinx-build -W -c . docs site").stdout
    assert ">fresh<" in site.read("site/index.html")
    site.succeed("for kind in text man texinfo singlehtml; do sphinx-build -W -b $kind -c . docs $kind; done")
    assert "[From cart to till]" in site.read("text/index.txt")


def test_a_faulty_diagram_stays_as_code_with_a_warning(site):
    site.write("conf.py", 'extensions = ["flowpress.sphinx", "sphinx.ext.graphviz"]')
    site.write("index.rst", "Orders\n======\n\n.. mermaid::\n\n   flowchart\n   cart -->\n")
    warnings = site.succeed("sphinx-build . site").stderr
    assert warnings.count("WARNING") == 1 and "index.rst:4" in warnings and "cart --&gt;" in site.read("site/index.html")


def test_sphinxcontrib_mermaid_needs_only_another_command(site):
    site.write("index.rst", "Orders\n======\n\n.. mermaid::\n   :caption: The flow\n\n   flowchart\n   cart\n")
    for command in ["flowpress mmdc", flowpress.graphviz_dir() / "mmdc"]:
        settings = f'extensions = ["sphinxcontrib.mermaid"]\nmermaid_output_format = "svg"\nmermaid_cmd = "{command}"'
        site.write("conf.py", settings)
        site.succeed("rm -rf site latex; sphinx-build -W . site; sphinx-build -W -b latex . latex")
        assert ">cart<" in next((site.root / "site/_images").glob("*.svg")).read_text()
        assert next((site.root / "latex").glob("mermaid-*.pdf")).read_bytes().startswith(b"%PDF")
