from dojo_helpers.originals import originals
from tools.pack_workbook import workbook_files


def test_the_archive_holds_todays_lessons():
    files = workbook_files()
    stale = [name for name in {*files, *originals()} if files.get(name) != originals().get(name)]
    assert not stale, "If you meant to change these, run: python -m tools.pack_workbook"
