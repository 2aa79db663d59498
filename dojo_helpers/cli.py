"""The `dojo` command. Each subcommand imports what it needs when it runs."""

import argparse
import codecs
import io
import sys
from pathlib import Path


def start(args: argparse.Namespace) -> None:
    from dojo_helpers.commands.choosing import (
        point_to_work_in_the_download,
        remember,
        workspace_to_start,
    )
    from dojo_helpers.commands.start import prepare

    folder = args.folder or workspace_to_start(args.solved)
    prepare(folder, solved=args.solved)
    point_to_work_in_the_download(folder)
    remember(folder)
    if not args.prepare_only:
        from dojo_helpers.commands.launch import launch

        launch(folder, args.port, browser=not args.no_browser)


def reset(args: argparse.Namespace) -> None:
    from dojo_helpers.commands.choosing import own_workspace
    from dojo_helpers.commands.reset import reset_lesson

    reset_lesson(args.lesson, args.folder or own_workspace())


def export(args: argparse.Namespace) -> None:
    from dojo_helpers.transfer.exporting import export_work

    export_work(args.file)


def import_(args: argparse.Namespace) -> None:
    from dojo_helpers.transfer.importing import import_work

    import_work(args.file)


def solve(args: argparse.Namespace) -> None:
    from dojo_helpers.commands.solve import score_files, score_the_dojo

    own_files = args.train or args.validation
    correct, total = score_files(args.train, args.validation) if own_files else score_the_dojo()
    print(f"{correct} of {total} correct ({correct / total:.1%})")


def doctor(args: argparse.Namespace) -> None:
    from dojo_helpers.checkup import doctor

    if not doctor():
        raise ValueError("the set-up has a fault.")


def kit(args: argparse.Namespace) -> None:
    from dojo_helpers.commands.kit import build_kit

    build_kit(args.folder, args.systems, args.pythons)


def site(args: argparse.Namespace) -> None:
    from dojo_helpers.commands.site import build_site

    build_site(args.folder, args.solved)


def recognize(args: argparse.Namespace) -> None:
    from dojo_helpers.commands.recognize import recognize

    if recognize(args.files, args.train, args.out):
        args.exit_code = 1


def port(text: str) -> int:
    if not text.isdecimal() or int(text) > 65535:
        raise argparse.ArgumentTypeError("a port is a number from 0 to 65535")
    return int(text)


def folder_path(text: str) -> Path:
    """The folder of this name. A lesson's number or name is taken for a slip, and refused."""
    from dojo_helpers.lessons import find_lesson

    folder = Path(text).expanduser().resolve()
    if Path(text).name == text and (text.isdecimal() or find_lesson(text)) and not folder.is_dir():
        raise argparse.ArgumentTypeError(
            f"{text} looks like a lesson. Leave it out, and open the lesson from JupyterLab's list "
            f"of files. For a new folder of that name, write ./{text}"
        )
    return folder


def add_folder(command: argparse.ArgumentParser, new: str = "") -> None:
    command.add_argument(
        "folder",
        nargs="?",
        metavar="FOLDER",
        type=folder_path,
        default=new or None,
        help=f"a new or empty folder (default: {new})"
        if new
        else "default: your last workspace, or ~/my-dojo",
    )


def make_parser() -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(
        prog="dojo", description="The Digits Recognizer dojo. `dojo` alone means `dojo start`."
    )
    commands = parser.add_subparsers(required=True, metavar="COMMAND")

    command = commands.add_parser("start", help="make or reopen a workspace, and open JupyterLab")
    command.set_defaults(run=start)
    add_folder(command)
    command.add_argument(
        "--solved", action="store_true", help="with answers, in a folder of its own"
    )
    command.add_argument("--prepare-only", action="store_true", help="stop before JupyterLab")
    command.add_argument("--no-browser", action="store_true", help="only print the address")
    command.add_argument("--port", type=port, default=8888, help="the first port to try (8888)")

    command = commands.add_parser("doctor", help="check the set-up, and name each fault's cure")
    command.set_defaults(run=doctor)

    command = commands.add_parser("reset", help="get a fresh notebook; the old one is kept")
    command.set_defaults(run=reset)
    command.add_argument("lesson", metavar="LESSON", help="such as 6, distance or templates")
    add_folder(command)

    command = commands.add_parser("export", help="pack your work into one zip file")
    command.set_defaults(run=export)
    command.add_argument(
        "file", nargs="?", default=".", metavar="FILE", help="default: dojo-work.zip"
    )

    command = commands.add_parser("import", help="add exported work; nothing is overwritten")
    command.set_defaults(run=import_)
    command.add_argument("file", metavar="FILE")

    command = commands.add_parser("solve", help="run the reference solution and print its score")
    command.set_defaults(run=solve)
    for option in ("--train", "--validation"):
        command.add_argument(option, type=Path, metavar="CSV", help="in place of the dojo's file")

    command = commands.add_parser("recognize", help="read the digits in pictures, or in a CSV file")
    command.set_defaults(run=recognize)
    command.add_argument(
        "files", nargs="+", metavar="FILE", help="pictures or folders, or one CSV file"
    )
    command.add_argument("--train", type=Path, metavar="CSV", help="learn from these digits alone")
    command.add_argument("--out", type=Path, metavar="FILE", help="write here; an old file is kept")

    command = commands.add_parser("kit", help="build the offline kit, for a USB stick")
    command.set_defaults(run=kit)
    add_folder(command, "dojo-kit")
    systems = "default: windows mac-arm mac-intel linux; there is also linux-arm"
    command.add_argument("--systems", nargs="+", metavar="NAME", help=systems)
    command.add_argument("--pythons", nargs="+", metavar="3.X", help="default: 3.11 to 3.14")

    command = commands.add_parser("site", help="build the browser edition, for GitHub Pages")
    command.set_defaults(run=site)
    add_folder(command, "dojo-site")
    command.add_argument("--solved", action="store_true", help="add the solved lessons as pages")
    return parser


def _in_plain_letters(error: UnicodeError) -> tuple[str, int]:
    """What to print for a character that the output's encoding lacks, as in a pipe on Windows."""
    assert isinstance(error, UnicodeEncodeError)
    words = {"✓": "OK", "✗": "PROBLEM:", "○": "o"}
    return words.get(error.object[error.start], "?"), error.start + 1


def main(argv: list[str] | None = None) -> int:
    if isinstance(sys.stdout, io.TextIOWrapper):
        codecs.register_error("dojo", _in_plain_letters)
        sys.stdout.reconfigure(errors="dojo")
    words = sys.argv[1:] if argv is None else argv
    if not words or (words[0].startswith("-") and words[0] not in ("-h", "--help")):
        words = ["start", *words]
    try:
        args = make_parser().parse_args(words)
        args.run(args)
    except (KeyError, IndexError):  # These are faults of ours. Other LookupErrors name a slip.
        raise
    except (OSError, ValueError, LookupError) as error:
        print(f"dojo: {error}", file=sys.stderr)
        return 1
    except KeyboardInterrupt:
        print("\nStopped.", file=sys.stderr)
        return 130
    return getattr(args, "exit_code", 0)
