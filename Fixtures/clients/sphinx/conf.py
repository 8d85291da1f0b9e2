import sys
from pathlib import Path

sys.path.insert(0, str(Path(__file__).parent))

project: str = "Shapes"
extensions: list[str] = ["sphinx.ext.autodoc", "sphinx.ext.graphviz", "sphinx.ext.inheritance_diagram"]
