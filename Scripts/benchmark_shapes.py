"""The inputs of `Scripts/benchmark --scaling`: each function writes one shape of diagram at any size."""

from __future__ import annotations

import json
import random
from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass


@dataclass(frozen=True)
class Shape:
    name: str
    make: Callable[[int], str]
    extension: str
    # The smaller of the two sizes that are timed.
    count: int
    arguments: str = "render"


def lines(opening: str, statements: Iterable[str], closing: str = "") -> str:
    return "\n".join([opening, *statements, closing])


def digraph(statements: Iterable[str]) -> str:
    return lines("digraph {", statements, "}")


def links(count: int, reach: int = 50) -> Iterator[tuple[int, int]]:
    """A connected graph with one and a half edges a node, each from one of the nodes shortly before its target."""
    generator = random.Random(count)
    for target in [*range(1, count), *(generator.randrange(1, count) for _ in range(count // 2))]:
        yield generator.randrange(max(0, target - reach), target), target


def flow(count: int) -> str:
    columns = round(count**0.5)
    nodes = [
        {
            "id": f"n{node}",
            "position": {"x": node % columns * 150, "y": node // columns * 90},
            "data": {"label": f"Node {node}"},
            "width": 100,
            "height": 36,
        }
        for node in range(count)
    ]
    edges = [{"id": f"e{index}", "source": f"n{a}", "target": f"n{b}"} for index, (a, b) in enumerate(links(count))]
    return json.dumps({"nodes": nodes, "edges": edges})


def graphml(count: int) -> str:
    nodes = [f'<node id="n{node}"><data key="label">Node {node}</data></node>' for node in range(count)]
    edges = [f'<edge source="n{a}" target="n{b}"/>' for a, b in links(count)]
    key = '<key id="label" for="node" attr.name="label" attr.type="string"/>'
    return lines(f'<graphml>{key}<graph edgedefault="directed">', nodes + edges, "</graph></graphml>")


def styled_network(count: int) -> str:
    """A Cytoscape.js graph with a rule of its own for each node."""
    nodes = [{"data": {"id": f"n{n}"}, "position": {"x": n % 40 * 80, "y": n // 40 * 80}} for n in range(count)]
    edges = [{"data": {"source": f"n{n - 1}", "target": f"n{n}"}} for n in range(1, count)]
    rules = [{"selector": f"#n{n}", "style": {"background-color": "teal"}} for n in range(count)]
    return json.dumps({"elements": {"nodes": nodes, "edges": edges}, "style": rules})


def loops(count: int) -> str:
    return digraph(f'a -> a [label="loop {index}"]' for index in range(count))


def parallel_edges(count: int) -> str:
    return digraph(f'a -> b [label="edge {index}"]' for index in range(count))


def labelled_star(count: int) -> str:
    return digraph(f'hub -> n{index} [label="edge {index}"]' for index in range(count))


def star(count: int) -> str:
    return digraph(f"hub -> n{index}" for index in range(count))


def table(count: int) -> str:
    """One table of two columns, with an edge from every tenth row."""
    rows = "".join(f'<tr><td>{row}</td><td port="p{row}">x</td></tr>' for row in range(count))
    edges = (f"t:p{row} -> n{row}" for row in range(0, count, 10))
    return digraph([f"t [shape=plain label=<<table>{rows}</table>>]", *edges])


def linked_groups(count: int) -> str:
    groups = [f"subgraph g{n}[Team {n}]\nin{n} --> work{n} --> out{n}\nend" for n in range(count)]
    return lines("flowchart TD", groups + [f"out{a} --> in{b}" for a, b in links(count, reach=12)])


def steps_that_fail(count: int) -> str:
    return lines("flowchart TD", (f"s{n} -->|passes| s{n + 1}\ns{n} -->|fails| stop" for n in range(count)))


def states_that_reset(count: int) -> str:
    return lines("stateDiagram-v2\n[*] --> s0", (f"s{n} --> s{n + 1}: on\ns{n + 1} --> s0: off" for n in range(count)))


def sequence(count: int) -> str:
    def step(n: int) -> str:
        return f"loop {n}\nP{n % 7}->>+P{n % 5 + 7}: ask {n}\nP{n % 5 + 7}-->>-P0: done\nend"

    return lines("sequenceDiagram", map(step, range(count // 2)))


def c4(count: int) -> str:
    boxes = [f'Container(c{n}, "Part {n}", "Swift", "Does one job")' for n in range(count)]
    return lines("C4Container", boxes + [f'Rel(c{a}, c{b}, "Calls")' for a, b in links(count, reach=6)])


def git(count: int) -> str:
    def feature(n: int) -> str:
        return f'branch b{n}\ncommit id: "work {n}"\ncheckout main\ncommit\nmerge b{n} tag: "v{n}"'

    return lines("gitGraph\ncommit", map(feature, range(count // 3)))


def gantt(count: int) -> str:
    tasks = (f"Task {n} :t{n}, after t{n - 1}, {1 + n % 4}d" for n in range(1, count))
    return lines("gantt\nexcludes weekends\nStart :t0, 2024-01-01, 2d", tasks)


def mind_map(count: int) -> str:
    return lines("mindmap\n Root", (" " * (2 + min(n % 9, 2)) + f"Idea {n}" for n in range(count)))


def pie(count: int) -> str:
    return lines("pie", (f'"Slice {n}" : {1 + n % 9}' for n in range(count)))


def bars(count: int) -> str:
    values = [n * 37 % 101 for n in range(count)]
    return lines("xychart", [f"x-axis [{', '.join(f'c{n}' for n in range(count))}]", f"bar {values}", f"line {values}"])


def quadrant(count: int) -> str:
    generator = random.Random(count)
    points = (f"Point {n}: [{generator.random():.3f}, {generator.random():.3f}]" for n in range(count))
    return lines("quadrantChart", points)


def timeline(count: int) -> str:
    return lines("timeline", (f"{1000 + n} : Event {n} : Another" for n in range(count)))


def journey(count: int) -> str:
    return lines("journey", (f"Step {n}: {1 + n % 5}: Actor {n % 4}" for n in range(count)))


def packet(count: int) -> str:
    return lines("packet", (f'+{4 + n % 13}: "Field {n}"' for n in range(count)))


def blocks(count: int) -> str:
    cells = [f'b{n}["Block {n}"]' for n in range(count)]
    return lines("block\ncolumns 8", cells + [f"b{n} --> b{n + 9}" for n in range(0, count - 9, 2)])


def architecture(count: int) -> str:
    services = [f"service s{n}(server)[Host {n}]" for n in range(count)]
    wires = [f"s{n - 1}:R -- L:s{n}" if n % 8 else f"s{n - 8}:B -- T:s{n}" for n in range(1, count)]
    return lines("architecture-beta", services + wires)


def swimlanes(count: int) -> str:
    lanes = [lines(f"subgraph Lane{lane}", (f"s{n}" for n in range(lane, count, 4)), "end") for lane in range(4)]
    return lines("swimlane LR", lanes + [f"s{a} --> s{b}" for a, b in links(count, reach=4)])


def open_directives(count: int) -> str:
    return ":::{tip}\n" * count


LAYOUTS: list[str] = ["layered", "force", "grid", "radial", "circular", "none"]
SHAPES: list[Shape] = [
    *(Shape(f"nodes, {layout}", flow, "json", 2_000, f"render --layout {layout}") for layout in LAYOUTS),
    Shape("nodes in GraphML", graphml, "graphml", 2_000),
    Shape("rules of Cytoscape.js", styled_network, "json", 500),
    Shape("labelled loops, force", loops, "dot", 500, "render --layout force"),
    Shape("labelled loops, grid", loops, "dot", 500, "render --layout grid"),
    Shape("labelled loops, routed", loops, "dot", 500, "render --layout force --route"),
    Shape("labelled parallel edges, force", parallel_edges, "dot", 500, "render --layout force"),
    Shape("labelled star, routed", labelled_star, "dot", 500, "render --layout force --route"),
    Shape("star, checked", star, "dot", 500, "check"),
    Shape("rows of a table", table, "dot", 500),
    Shape("linked groups, to a width", linked_groups, "mmd", 100, "render --max-width 1100"),
    Shape("steps that may fail", steps_that_fail, "mmd", 50),
    Shape("states that reset", states_that_reset, "mmd", 120),
    Shape("messages of a sequence", sequence, "mmd", 500),
    *(
        Shape(f"Mermaid: {make.__name__}", make, "mmd", 200)
        for make in (c4, git, gantt, mind_map, pie, bars, quadrant, timeline, journey, packet)
    ),
    *(Shape(f"Mermaid: {make.__name__}", make, "mmd", 100) for make in (blocks, architecture, swimlanes)),
    Shape("open directives in a page", open_directives, "md", 2_000, "markdown --in-place"),
]
