"""Pads for any labels, their collections, and the files that a room pools."""

import json
import shutil

import numpy as np
import pytest

from dojo_helpers import (
    draw,
    export_work,
    import_work,
    load_collection,
    load_doodles,
    load_room,
    my_drawings,
    share_collection,
    strokes_to_doodle,
)
from dojo_helpers.data.mnist import TRAINING, dojo_digits
from dojo_helpers.handwriting import drawings
from dojo_helpers.handwriting.strokes import strokes_to_pixels
from dojo_solutions.models import FastNeighbors
from pad_driver import ONE, SEVEN, ZERO

DOODLES = load_doodles()[:2]
PETS = ["cat", "fish"]


def ask(pad, **request):
    return json.loads(json.dumps(pad.reply({"view": 0, "turn": 0, **request})))


def collect(name, *slants, label="cat"):
    for slant in slants:
        strokes = [[[0, 0], [100, 0], [slant * 20, 200]]]
        drawings.save(label, strokes, drawings.collection_folder(name))


def test_a_doodle_is_centered_and_as_large_as_the_shipped_ones():
    square = [[[0, 0], [90, 0], [90, 90], [0, 90], [0, 0]]]
    image = np.reshape(strokes_to_doodle(square), (28, 28))
    assert np.abs(image - image[::-1, ::-1]).max() <= 1
    assert np.flatnonzero(image.any(axis=0))[[0, -1]].tolist() == [1, 26]
    moved = [[[3 * x + 500, 3 * y - 7] for x, y in stroke] for stroke in square]
    assert np.abs(image.ravel() - strokes_to_doodle(moved)).max() <= 1
    assert strokes_to_doodle([]) == [0] * 784 and any(strokes_to_doodle([[[5, 5]]]))


@pytest.mark.parametrize("kind", ["digits", "doodles"])
def test_every_sample_is_read_as_its_label(kind):
    pad = draw() if kind == "digits" else draw(FastNeighbors().fit(*DOODLES))
    samples = pad.settings["samples"]
    assert len(samples) >= 5
    answers = [ask(pad, strokes=sample["strokes"])["answer"] for sample in samples]
    assert answers == [sample["label"] for sample in samples]


def test_a_drawing_is_framed_as_the_examples_are_whatever_their_labels():
    digits = dojo_digits(TRAINING)[0][:50], ["a", "b"] * 25
    doodles = DOODLES[0][:50], [1, 2] * 25
    for settings, frame in [
        (dict(examples=digits), strokes_to_pixels),
        (dict(examples=doodles), strokes_to_doodle),
        (dict(labels=[0, 1]), strokes_to_pixels),
        (dict(labels=[0, 1], collection="bits"), strokes_to_doodle),
        (dict(labels=PETS), strokes_to_doodle),
    ]:
        assert ask(draw(len, **settings), strokes=SEVEN)["pixels"] == frame(SEVEN)


@pytest.mark.parametrize("labels", [["../<b>", "猫 🐈‍⬛"], [12, 0.5], np.array(["7", "1"])])
def test_saving_relabeling_and_removing(labels):
    pad = draw(labels=labels, collection="../CON: <mine>")
    name = ask(pad, label=0, strokes=SEVEN)["saved"]
    assert load_collection("../CON: <mine>") == [(labels[0], strokes_to_doodle(SEVEN))]
    (listed,) = ask(pad, label=1, strokes=SEVEN)["collection"]
    assert listed == {"name": name, "label": str(labels[1]), "strokes": SEVEN}
    assert load_collection("../CON: <mine>", labels[:1]) == []
    assert ask(pad, forget=name)["collection"] == []


def test_a_pad_with_a_model_collects_only_into_a_named_collection():
    pads = [draw(len, labels=PETS), draw(len, labels=PETS, collection="pets"), draw(labels=PETS)]
    assert [pad.settings["collects"] for pad in pads] == [False, True, True]


def test_collections_are_apart_and_survive_an_export(workspace, tmp_path, monkeypatch):
    ask(draw(labels=[1, 7], collection="Pets"), label=0, strokes=ONE)
    ask(draw(labels=PETS, collection="pets"), label=0, strokes=SEVEN)
    ask(draw(len, labels=PETS), label=1, strokes=ZERO)
    assert len(list(workspace.glob("collections/*/*.json"))) == 3 and my_drawings() == []
    exported = export_work(tmp_path)
    monkeypatch.setenv("DOJO_WORKSPACE", str(tmp_path / "other"))
    ask(draw(labels=PETS, collection="pets"), label=1, strokes=SEVEN)
    import_work(exported)
    assert [example.label for example in load_collection("Pets")] == [1]
    assert [example.label for example in load_collection("pets")] == ["fish"]
    assert len(ask(draw(labels=PETS), list=True)["collection"]) == 1


@pytest.mark.parametrize(
    ("settings", "cause"),
    [
        (dict(labels="cat"), "is a list"),
        (dict(labels=[]), "1 to 100 labels"),
        (dict(labels=["cat", 7]), "mix text and numbers"),
        (dict(labels=["cat", None]), "A label is"),
        (dict(labels=["a\nb"]), "line break"),
        (dict(labels=PETS, collection=""), "name of a collection"),
        (dict(collection="pets"), "needs its labels"),
        (dict(labels=PETS, each=0), "each must be"),
    ],
)
def test_bad_settings_are_named(settings, cause):
    with pytest.raises(ValueError, match=cause):
        draw(**settings)


def test_a_shared_file_holds_only_a_nickname_labels_and_pixels(workspace):
    collect("pets", 1, 2)
    path = share_collection("pets", "../<b>")
    examples = load_collection("pets")
    assert path.parent == workspace / "room"
    assert json.loads(path.read_bytes()) == {
        "format": 1,
        "nickname": "../<b>",
        "drawings": [{"label": "cat", "pixels": example.pixels} for example in examples],
    }
    collect("pets", 3, label="fish")
    assert share_collection("pets", "../<b>") == path
    assert load_room(["cat"]) == {"../<b>": examples}


def test_sharing_never_overwrites_the_file_of_a_namesake(workspace):
    collect("pets", 1)
    theirs = (path := share_collection("pets", "A")).read_bytes()
    shutil.rmtree(workspace / "collections")
    collect("pets", 2)
    with pytest.raises(ValueError, match="another nickname"):
        share_collection("pets", "A")
    assert path.read_bytes() == theirs


def test_each_bad_file_is_named_and_skipped(capsys):
    collect("first", 1, 2, 3)
    collect("second", 3, 4, 5)
    first, second = share_collection("first", "A"), share_collection("second", "B")
    sound = json.loads(first.read_bytes())

    def with_drawing(label="cat", pixels=(9,) * 784, times=1, **fields):
        drawings = [{"label": label, "pixels": pixels}] * times
        return json.dumps({**sound, "nickname": "C", "drawings": drawings, **fields})

    bad = {
        "cut short": (second.read_text(encoding="utf-8")[:900], "damaged"),
        "nested": ("[" * 100_000, "damaged"),
        "number for pixels": (with_drawing(pixels=784), "damaged"),
        "too bright": (with_drawing(pixels=[256] * 784), "damaged"),
        "too few pixels": (with_drawing(pixels=[1]), "damaged"),
        "list for a label": (with_drawing(label=[]), "damaged"),
        "huge": (" " * 2_000_001, "larger than 2 MB"),
        "many": (with_drawing(times=501), "1 to 500 drawings"),
        "newer": (with_drawing(format=2), "another version"),
        "dogs": (with_drawing(label="dog"), "other labels, such as 'dog'"),
        "namesake": (with_drawing(nickname="A"), "has the nickname A"),
        "a copy under another nickname": (json.dumps({**sound, "nickname": "D"}), first.name),
    }
    for name, (content, _) in bad.items():
        first.with_name(f"{name}.json").write_text(content, encoding="utf-8")
    first.with_name(".DS_Store").write_bytes(b"\0")
    capsys.readouterr()
    people = load_room(PETS)
    assert {nickname: len(people[nickname]) for nickname in people} == {"A": 3, "B": 2}
    _, *lines = capsys.readouterr().out.splitlines()
    assert len(lines) == len(bad)
    for line, (name, (_, cause)) in zip(lines, sorted(bad.items())):
        assert f"Skipped {name}.json" in line and cause in line


def test_an_empty_room_is_empty_and_a_missing_folder_is_named(tmp_path):
    assert load_room() == {}
    with pytest.raises(ValueError, match="no folder"):
        load_room(folder=tmp_path / "stick")
