"""Making work fit for any computer: names that every system takes, and nothing of the site's."""

import json
import re
import unicodedata
from itertools import chain
from pathlib import Path, PurePosixPath

from dojo_helpers.lessons import cells_of
from dojo_helpers.originals import GivenFiles, fingerprint, is_from_the_site, originals
from dojo_helpers.transfer.work_files import Files
from dojo_helpers.workspace import RECORD, names_beside

FORBIDDEN = r'[<>:"\\|?*\x00-\x1f\ud800-\udfff]|[. ]$'  # On Windows, or in a zip file.
DEVICES = r"(?i)^(?=(con|prn|aux|nul|com\d|lpt\d) *(\.|$))"  # Windows keeps these names.
LONGEST_NAME = 200  # Bytes. Systems allow 255, and an import may add to a name.
KERNEL = {"name": "python3", "display_name": "Python 3 (ipykernel)", "language": "python"}
# The site of release 0.2.0 added these to the ends of a lesson's own cells.
OLD_SITE_NOTES = (
    r"\n\n(> \*\*This (is the browser edition|lesson is made for the installed dojo)\.\*\*.*"
    r"|if False:  # Naming a library makes the browser fetch it.*\n.*)"
)


def _portable_part(part: str) -> str:
    part = re.sub(DEVICES, "_", re.sub(FORBIDDEN, "_", unicodedata.normalize("NFC", part)))
    if len(part.encode()) > LONGEST_NAME:
        start = part.encode()[: LONGEST_NAME - 40].decode(errors="ignore")
        return start + part[-10:]  # The end tells the kind of file.
    return part


def portable_names(names: list[str]) -> dict[str, str]:
    """For each name, one that every system takes, and that differs from the rest in any case."""
    wanted = {name: "/".join(map(_portable_part, filter(None, name.split("/")))) for name in names}
    taken = {str(up).casefold() for it in wanted.values() for up in PurePosixPath(it).parents}
    chosen = {}
    # A name that is fine as it is goes first, and of those a lesson's, so that it stays.
    for name in sorted(names, key=lambda it: (wanted[it] != it, it not in originals())):
        others = (path.as_posix() for path in names_beside(Path(wanted[name]), "other"))
        chosen[name] = next(
            it for it in chain([wanted[name]], others) if it.casefold() not in taken
        )
        taken.add(chosen[name].casefold())
    return chosen


def _without_the_site(content: bytes) -> bytes:
    """A notebook from the browser edition, without its notes and its kernel. Else unchanged."""
    if not (cells := cells_of(content)):
        return content
    notebook = json.loads(content)
    if notebook.get("metadata", {}).get("kernelspec", {}).get("name") != "python":
        return content
    notebook["metadata"]["kernelspec"] = KERNEL
    notebook["cells"] = [
        {**cell, "source": re.sub(OLD_SITE_NOTES, "", cell["source"])}
        for cell in cells
        if not is_from_the_site(cell)
    ]
    return json.dumps(notebook, indent=1).encode()


def portable(files: Files) -> Files:
    """The same work, as any computer can take it. Doing this twice changes nothing more."""
    given, kept = GivenFiles.read(files.get(RECORD)), {}
    for name, content in files.items():
        is_a_picture = "images" in name.split("/")  # An edited notebook may still show it.
        if name not in originals() and not is_a_picture and given.is_untouched(name, content):
            del given.files[name]  # The site's help page, or a lesson that is no more.
            continue
        kept[name] = _without_the_site(content) if name.endswith(".ipynb") else content
        if kept[name] != content and given.is_unedited(name, content):
            given.files[name] = fingerprint(kept[name])
    if RECORD in kept:
        kept[RECORD] = given.as_json()
    names = portable_names(list(kept))
    return {names[name]: content for name, content in kept.items()}
