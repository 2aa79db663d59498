"""A format 1 workspace opens whole. Never regenerate the sample: it stands for stored work."""

import shutil
from pathlib import Path

from dojo_helpers import my_drawings
from dojo_helpers.commands.start import prepare
from dojo_helpers.evaluation.scores import read_scores

SAMPLE = Path(__file__).parents[1] / "sample_workspace"


def test_the_sample_workspace_opens_whole_and_unchanged(notebook, workspace):
    shutil.copytree(SAMPLE, workspace)
    prepare(workspace)
    for name in ("greet", "to_examples", "distance", "classify"):
        assert "your own" in notebook.run(f"{name} = reuse({name!r})")
    assert notebook.value("distance([0, 3], [4, 0])") == 25
    assert notebook.value("classify([200], to_examples([[1, 0], [7, 255]]))") == 7
    assert "finished 4 of 9" in notebook.run("progress()")
    assert [(score.correct, score.total) for score in read_scores()] == [(472, 500)]
    assert [example.label for example in my_drawings()] == [7]
    for path in filter(Path.is_file, SAMPLE.rglob("*")):
        assert (workspace / path.relative_to(SAMPLE)).read_bytes() == path.read_bytes()
