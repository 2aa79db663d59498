from pathlib import Path

import numpy as np
import pytest
from PIL import Image

from dojo_helpers.cli import main
from dojo_helpers.data.mnist import TRAINING, VALIDATION, dojo_digits
from dojo_solutions.lessons.build_records import Example
from dojo_solutions.lessons.classifier import classify

IMAGES, LABELS = dojo_digits(TRAINING)


@pytest.fixture
def dojo(capsys, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)

    def run(command, code=0):
        assert main(command.split()) == code
        return capsys.readouterr()

    return run


def save(name, *columns):
    np.savetxt(name, np.column_stack(columns), fmt="%d", delimiter=",")


def submission(labels):
    return "ImageId,Label\n" + "".join(f"{n},{label}\n" for n, label in enumerate(labels, 1))


@pytest.mark.parametrize("count", [1, 2, 30])
def test_a_submission_comes_from_the_training_file_alone(dojo, count):
    renamed = (LABELS[:count] + 3) % 10
    save("train.csv", renamed, IMAGES[:count])
    save("test.csv.gz", IMAGES[:count][::-1])
    assert dojo("recognize test.csv.gz --train train.csv").out == submission(renamed[::-1])


def test_without_a_training_file_it_says_what_it_learns_from(dojo):
    images, labels = (part[:20] for part in dojo_digits(VALIDATION))
    save("test.csv", labels, images)
    said = dojo("recognize test.csv")
    assert "dojo's 5,000" in said.err and "20 of 20 are correct" in said.err
    assert said.out == submission(labels) and "Warning" not in said.err


def test_out_destroys_nothing(dojo, tmp_path):
    save("train.csv", LABELS[:5], IMAGES[:5])
    save("test.csv", IMAGES[:5])
    (tmp_path / "out.csv").write_bytes(b"my best entry")
    (tmp_path / "bad.csv").write_bytes(b"1,2,3")
    before = {path.name: path.read_bytes() for path in tmp_path.iterdir()}
    for out, cause in [
        ("test.csv", "files to read"),
        (f"../{tmp_path.name}/train.csv", "files to read"),
        (".", "name of a file"),
        ("nowhere/out.csv", "missing"),
    ]:
        assert cause in dojo(f"recognize test.csv --train train.csv --out {out}", code=1).err
    assert "784" in dojo("recognize bad.csv --out out.csv", code=1).err
    assert "no labels" in dojo("recognize train.csv --train test.csv --out out.csv", code=1).err
    assert {path.name: path.read_bytes() for path in tmp_path.iterdir()} == before

    said = dojo("recognize test.csv --train train.csv --out out.csv")
    assert "out.kept-1.csv" in said.err and not said.out
    assert (tmp_path / "out.kept-1.csv").read_bytes() == b"my best entry"
    assert (tmp_path / "out.csv").read_bytes() == submission(LABELS[:5]).encode()


def test_pictures_by_wildcard_and_a_refusal_stops_no_other(dojo, tmp_path):
    picture = Image.fromarray(255 - IMAGES[1].reshape(28, 28)).resize((280, 280))
    picture.save("c[1].png")
    Image.new("L", (90, 90), 255).save("a.png")
    (tmp_path / "b.png").write_bytes(b"no picture")
    said = dojo("recognize *.png none*.jpg", code=1)
    assert said.out == f"a.png\tblank\nc[1].png\t{LABELS[1]}\n"
    refusals = [line for line in said.err.splitlines() if line.startswith("dojo: ")]
    assert len(refusals) == 2 and "b.png" in refusals[0] and "none*.jpg" in refusals[1]

    save("train.csv", [8], IMAGES[1:2])
    dojo("recognize c[1].png --train train.csv --out digits.txt")
    assert (tmp_path / "digits.txt").read_bytes() == b"c[1].png\t8\n"
    assert "on its own" in dojo("recognize a.png train.csv", code=1).err


def test_a_folder_of_numbers(dojo, tmp_path):
    (tmp_path / "photos").mkdir()
    (tmp_path / "photos" / "notes.md").touch()
    assert "no pictures in" in dojo("recognize photos", code=1).err
    page = np.vstack([np.hstack(row) for row in IMAGES[:6].reshape(2, 3, 28, 28)])
    Image.fromarray(page).save("photos/page.BMP")
    expected = "{}{}{} {}{}{}".format(*LABELS[:6])
    assert dojo("recognize photos").out == f"{Path('photos/page.BMP')}\t{expected}\n"


@pytest.mark.parametrize("inverted", ["train.csv", "test.csv"])
def test_a_dark_on_white_file_gives_the_right_submission(dojo, inverted):
    for name, labels in ("train.csv", [LABELS[:40]]), ("test.csv", []):
        save(name, *labels, 255 - IMAGES[:40] if name == inverted else IMAGES[:40])
    dark = dojo("recognize test.csv --train train.csv")
    save("train.csv", LABELS[:40], IMAGES[:40])
    save("test.csv", IMAGES[:40])
    assert dark.out == dojo("recognize test.csv --train train.csv").out
    assert inverted in dark.err


def test_solve_takes_either_file_or_both_and_agrees_with_the_plain_reference(dojo):
    images, labels = dojo_digits(VALIDATION)
    save("validation.csv", labels, images)
    said = dojo("solve --validation validation.csv")
    assert said.out == "472 of 500 correct (94.4%)\n" and "Warning" not in said.err

    save("train.csv", LABELS[:30], IMAGES[:30])
    assert " of 500 correct" in dojo("solve --train train.csv").out
    save("mixed.csv", LABELS[25:65], IMAGES[25:65])
    examples = list(map(Example, LABELS[:65].tolist(), IMAGES[:65].tolist()))
    correct = sum(classify(pixels, examples[:30]) == label for label, pixels in examples[25:])
    said = dojo("solve --train train.csv --validation mixed.csv")
    assert said.out.startswith(f"{correct} of 40 correct") and "5 of these 40" in said.err
