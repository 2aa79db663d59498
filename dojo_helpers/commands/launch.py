"""JupyterLab on a workspace: private, quiet, and on this environment's Python."""

import json
import os
import secrets
import signal
import socket
import threading
import webbrowser
from contextlib import suppress
from pathlib import Path
from typing import Any

from jupyter_client.kernelspec import KernelSpec, KernelSpecManager
from jupyter_core.paths import jupyter_runtime_dir
from tornado.web import RequestHandler

from dojo_helpers.checkup import hidden_modules
from dojo_helpers.lessons import LESSONS
from dojo_helpers.workspace import write_whole

LOOPBACK = "127.0.0.1"
JUPYTER_FOLDER = ".jupyter"  # In the workspace.
EXTENSION = Path(__file__).with_name("lab_extension") / "digits-dojo"
SETTINGS: dict[str, dict[str, Any]] = {
    "@jupyterlab/apputils-extension:notification": {"fetchNews": "false", "checkForUpdates": False},
    "@jupyterlab/docmanager-extension:plugin": {
        "autosaveInterval": 5,
        "defaultViewers": {"markdown": "Markdown Preview"},  # For the glossary.
    },
    "@jupyterlab/extensionmanager-extension:plugin": {"enabled": False},
    "@jupyterlab/notebook-extension:tracker": {
        "autoStartDefaultKernel": True,
        "enableKernelInitNotification": True,  # Else a cell that is run too early does nothing.
        "codeCellConfig": {"lineWrap": True},  # For small screens.
    },
}
OPTIONS = [
    f"--ServerApp.ip={LOOPBACK}",
    "--ServerApp.open_browser=False",
    "--ServerApp.allow_root=True",  # Containers have no other user.
    "--ServerApp.log_level=ERROR",
    f"--ServerApp.kernel_spec_manager_class={__name__}.OwnPython",
    "--LabApp.log_level=ERROR",
    "--LabApp.news_url=None",
    "--LabApp.check_for_updates_class=jupyterlab.NeverCheckForUpdate",
    "--LabApp.extension_manager=readonly",
    f"--LabApp.extra_labextensions_path={EXTENSION.parent}",
    "--LanguageServerManager.autodetect=False",
]


class OwnPython(KernelSpecManager):
    """Offers only the Python that runs this, whatever other kernels the user has installed."""

    def __init__(self, **options: Any) -> None:
        super().__init__(**options, kernel_dirs=[])

    def get_kernel_spec(self, kernel_name: str) -> KernelSpec:
        """The kernel's settings: plots appear under their cell, and its log stays quiet.

        A shell's own MPLBACKEND would send the plots elsewhere. A kernel that is shut down in the
        middle of a cell would log a long traceback.
        """
        spec = super().get_kernel_spec(kernel_name)
        spec.argv = [*spec.argv, "--IPKernelApp.log_level=CRITICAL"]
        spec.env = {**spec.env, "MPLBACKEND": "module://matplotlib_inline.backend_inline"}
        return spec


def _address(server: dict[str, Any]) -> str:
    return f"{server['url']}lab/tree/{LESSONS[0].file}?token={server['token']}"


def _ticket(server: dict[str, Any], number: str) -> Path:
    """A private file. While it exists, the address /open/NUMBER lets one browser in."""
    return Path(jupyter_runtime_dir(), f"dojo-{server['pid']}-{number}.ticket")


class TicketHandler(RequestHandler):
    """Trades a ticket for the address with the token, once."""

    def get(self, number: str) -> None:
        server = self.settings["serverapp"].server_info()
        try:
            _ticket(server, number).unlink()
        except OSError:
            self.redirect(server["url"])  # A browser that has been here is still logged in.
        else:
            self.redirect(_address(server))


def _show_address(server: dict[str, Any], browser: bool) -> None:
    """Print the dojo's address and, with `browser`, open it."""
    print(f"\nThe dojo is at this address:\n\n    {_address(server)}\n")
    print("If it does not open by itself, copy that whole line into your browser.", flush=True)
    if browser:
        # Other users can read a browser's command line, so it gets a ticket and not the token.
        number = secrets.token_hex(24)
        _ticket(server, number).touch(0o600)
        address = f"{server['url']}open/{number}"
        # Some browsers do not return until they are closed.
        threading.Thread(target=webbrowser.open, args=[address]).start()


def _running_on(folder: Path) -> dict[str, Any] | None:
    """A live server on this workspace. Two servers would save over each other's notebooks."""
    from jupyter_server.serverapp import list_running_servers

    for server in list_running_servers():
        if Path(server["root_dir"]) == folder and server["hostname"] == LOOPBACK:
            with suppress(OSError), socket.create_connection((LOOPBACK, server["port"]), 1):
                return server
    return None


def launch(folder: Path, port: int, browser: bool) -> None:
    """Run JupyterLab on this workspace until Ctrl+C, or point to the one that already runs."""
    for found, cure in hidden_modules(folder):  # Such a file can stop lesson 00 before its doctor.
        print(f"Warning: {found}. {cure}")
    print("Starting JupyterLab...", flush=True)
    # Settings live in the workspace, so the user's own are neither read nor changed.
    settings = folder / JUPYTER_FOLDER
    os.environ.update(DOJO_WORKSPACE=str(folder), JUPYTER_CONFIG_DIR=str(settings))
    if running := _running_on(folder):
        _show_address(running, browser)
        print("It was already running, in another terminal.")
        return
    write_whole(
        settings / "labconfig" / "default_setting_overrides.json", json.dumps(SETTINGS).encode()
    )
    # With this, the coach can explain an error even if a lesson's first cell was skipped.
    write_whole(settings / "kernel_start.py", b'__import__("dojo_helpers")\n')
    os.environ["PYTHONSTARTUP"] = str(settings / "kernel_start.py")
    import zmq
    from jupyterlab.labapp import LabApp

    token = f"--IdentityProvider.token=t{secrets.token_hex(24)}"
    server = LabApp.initialize_server(
        [*OPTIONS, token, f"--ServerApp.port={port}", f"--ServerApp.root_dir={folder}"]
    )
    if zmq.has("curve"):  # Without encryption, every kernel starts with an alarming warning.
        server.kernel_manager.transport_encryption = "auto"
    server.web_app.add_handlers(".*", [(r"/open/([0-9a-f]{48})", TicketHandler)])
    signal.signal(signal.SIGINT, lambda *_: server.stop(from_signal=True))

    def announce() -> None:
        _show_address(server.server_info(), browser)
        print("Leave this terminal open while you work. Press Ctrl+C here to stop.", flush=True)

    server.io_loop.add_callback(announce)
    server.start()
    print("\nThe dojo has stopped. Run the same command to go on.")
