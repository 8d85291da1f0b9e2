"""Tries the installed wheel. Scripts/check-packages runs this in a fresh environment outside the checkout."""

import json
import multiprocessing
import os
import pickle
import signal
import subprocess
import sys
import threading
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import flowpress
import pytest

FIXTURES = Path(os.environ["FLOWPRESS_FIXTURES"])
PROGRAM = Path(sys.executable).with_name("flowpress")
GRAPHS = sorted([*FIXTURES.glob("examples/graphs/*"), *FIXTURES.glob("examples/diagrams/*")])
SLOW_GRAPH = "digraph {" + "".join(f"n{i} -> n{i * 7 % 3000}; n{i} -> n{i * 13 % 3000};" for i in range(3000)) + "}"


def workers():
    children = (path.read_text().split() for path in Path("/proc/self/task").glob("*/children"))
    return [int(child) for group in children for child in group if b"worker" in Path(f"/proc/{child}/cmdline").read_bytes()]


def draws_its_own_word(number):
    return f">word{number}<".encode() in flowpress.render(f"digraph {{ word{number} }}", svg_text=True)


def test_the_program_itself_is_on_the_path():
    assert PROGRAM.read_bytes()[:4] == b"\x7fELF"


@pytest.mark.parametrize(("format", "opening"), [("png", b"\x89PNG"), ("svg", b"<?xml"), ("pdf", b"%PDF")])
def test_files_are_drawn_as_the_command_draws_them(format, opening):
    assert len(GRAPHS) > 5
    for graph in GRAPHS:
        picture = flowpress.render(graph, format, scale=1.5)
        command = [PROGRAM, "render", graph, "--format", format, "--scale", "1.5", "-o", "-"]
        assert picture.startswith(opening) and picture == subprocess.check_output(command)


def test_text_bytes_a_path_and_a_dict_give_one_picture():
    path = FIXTURES / "examples/flow.json"
    text = path.read_text()
    assert len({flowpress.render(source) for source in [path, text, text.encode("utf-16"), json.loads(text)]}) == 1


def test_layout_returns_the_document_with_positions():
    document = {"nodes": [{"id": "a", "mine": 1}, {"id": "b"}], "edges": [{"id": "e", "source": "a", "target": "b"}]}
    a, b = flowpress.layout(document, direction="right", route=False, seed=None)["nodes"]
    assert a["mine"] == 1 and a["position"]["x"] < b["position"]["x"] and a["position"]["y"] == b["position"]["y"]


def test_a_sequence_is_an_options_parts():
    geometry = json.loads(flowpress.render("digraph { a }", "geometry", size=(800, 600), viewport=[5, 0, 2]))
    assert (geometry["width"], geometry["height"], geometry["viewport"]) == (800, 600, {"x": 5, "y": 0, "zoom": 2})


def test_a_document_with_comments_is_no_dict():
    with pytest.raises(flowpress.Error, match="not strict JSON"):
        flowpress.layout('{"nodes": [{"id": "a"}], // mine\n"edges": []}')


def test_an_error_has_its_line_and_survives_pickling():
    with pytest.raises(flowpress.Error, match="<stdin>:3:") as caught:
        flowpress.render("digraph {\n a -> b\n c -> }")
    assert pickle.loads(pickle.dumps(caught.value)).line == 3


@pytest.mark.parametrize(
    ("source", "options", "words"),
    [
        ("digraph { a }", {"directoin": "up"}, "did you mean --direction"),
        ("digraph { a }", {"output": "a.svg"}, "only for the command"),
        ("digraph { a }", {"from_": "gml"}, "error"),
        (Path("missing.dot"), {}, "missing.dot"),
        (str(FIXTURES / "examples/graph.dot"), {}, "pass a pathlib.Path"),
    ],
)
def test_a_faulty_call_says_why(source, options, words):
    with pytest.raises(flowpress.Error, match=words):
        flowpress.render(source, **options)


def test_a_warning_is_pythons_and_points_at_the_caller():
    source = 'digraph {\n a [color="no such colour"] }'
    with pytest.warns(flowpress.DiagramWarning, match="no such colour") as caught:
        flowpress.render(source)
    assert caught[0].message.line == 2 and caught[0].filename == __file__
    with pytest.raises(flowpress.Error):
        flowpress.render(source, strict=True)


def test_paths_start_from_the_current_folder(tmp_path, monkeypatch):
    for word in ["first", "second"]:
        (tmp_path / word).mkdir()
        monkeypatch.chdir(tmp_path / word)
        Path("-g.dot").write_text(f"digraph {{ {word} }}")
        assert word.encode() in flowpress.render(Path("-g.dot"), "geometry")


def test_a_worker_serves_many_calls_and_is_replaced_when_it_dies():
    assert draws_its_own_word(0)
    before = workers()
    assert before and draws_its_own_word(1) and workers() == before
    for worker in before:
        os.kill(worker, signal.SIGKILL)
    assert draws_its_own_word(2)


def test_an_interrupted_call_leaves_no_answer_for_the_next():
    # A shell starts a job in the background with this signal ignored.
    signal.signal(signal.SIGINT, signal.default_int_handler)
    threading.Timer(0.05, signal.pthread_kill, [threading.get_ident(), signal.SIGINT]).start()
    with pytest.raises(KeyboardInterrupt):
        flowpress.render(SLOW_GRAPH, effort="best")
    assert draws_its_own_word(0)


def test_threads_and_forked_processes_get_their_own_answers():
    with ThreadPoolExecutor(8) as threads:
        drawn = threads.map(draws_its_own_word, range(400))
        with multiprocessing.get_context("fork").Pool(4) as processes:
            assert all(processes.map(draws_its_own_word, range(200)))
        assert all(drawn)


@pytest.mark.parametrize("engine", ["dot", "neato", "fdp", "sfdp", "twopi", "circo"])
def test_graphviz_dir_has_the_engines(engine):
    graph = b"graph { a -- b -- c -- a }"
    plain = subprocess.check_output([engine, "-Tplain"], input=graph, env={"PATH": str(flowpress.graphviz_dir())})
    assert plain == subprocess.check_output([PROGRAM, "dot", "-K" + engine, "-Tplain"], input=graph)
