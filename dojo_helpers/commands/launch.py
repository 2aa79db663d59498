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

from dojo_helpers.exercises.lessons import LESSONS
from dojo_helpers.workspace import write_whole

LOOPBACK = "127.0.0.1"
JUPYTER_FOLDER = ".jupyter"  # In the workspace.
SETTINGS: dict[str, dict[str, Any]] = {
    "@jupyterlab/apputils-extension:notification": {"fetchNews": "false", "checkForUpdates": False},
    "@jupyterlab/docmanager-extension:plugin": {"autosaveInterval": 5},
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
    "--LabApp.log_level=ERROR",
    "--LabApp.news_url=None",
    "--LabApp.check_for_updates_class=jupyterlab.NeverCheckForUpdate",
    "--LabApp.extension_manager=readonly",
    "--LanguageServerManager.autodetect=False",
]
FORWARD = '<meta http-equiv="refresh" content="0; url={url}"><a href="{url}">Open the dojo</a>'


def _invite(server: dict[str, Any], browser: bool) -> None:
    url = f"{server['url']}lab/tree/{LESSONS[0].path.name}?token={server['token']}"
    print(f"\nThe dojo is at this address:\n\n    {url}\n", flush=True)
    if browser:  # Some browsers do not return until they are closed.
        # Other users can read a command line, so the token reaches the browser in a private file.
        # It is in the workspace, as Ubuntu's browsers may not open Jupyter's own under ~/.local.
        page = Path(server["root_dir"], JUPYTER_FOLDER, "open.html")
        write_whole(page, FORWARD.format(url=url).encode(), mode=0o600)
        threading.Thread(target=webbrowser.open, args=[page.as_uri()]).start()


def _running_on(folder: Path) -> dict[str, Any] | None:
    """A live server on this workspace. Two servers would save over each other's notebooks."""
    from jupyter_server.serverapp import list_running_servers

    for server in list_running_servers():
        if Path(server["root_dir"]) == folder and server["hostname"] == LOOPBACK:
            with suppress(OSError), socket.create_connection((LOOPBACK, server["port"]), 1):
                return server
    return None


def launch(folder: Path, port: int, browser: bool) -> None:
    print("Starting JupyterLab...", flush=True)
    # Settings live in the workspace, so the user's own are neither read nor changed.
    settings = folder / JUPYTER_FOLDER
    os.environ.update(DOJO_WORKSPACE=str(folder), JUPYTER_CONFIG_DIR=str(settings))
    if running := _running_on(folder):
        _invite(running, browser)
        print("It was already running, in another terminal.")
        return
    write_whole(
        settings / "labconfig" / "default_setting_overrides.json", json.dumps(SETTINGS).encode()
    )
    import zmq
    from jupyterlab.labapp import LabApp

    token = f"--IdentityProvider.token=t{secrets.token_hex(24)}"
    server = LabApp.initialize_server(
        [*OPTIONS, token, f"--ServerApp.port={port}", f"--ServerApp.root_dir={folder}"]
    )
    server.kernel_spec_manager.kernel_dirs = []  # That leaves only the Python that runs this.
    if zmq.has("curve"):  # Without encryption, every kernel starts with an alarming warning.
        server.kernel_manager.transport_encryption = "auto"
    signal.signal(signal.SIGINT, lambda *_: server.stop(from_signal=True))

    def announce() -> None:
        _invite(server.server_info(), browser)
        print("Leave this terminal open while you work. Press Ctrl+C here to stop.", flush=True)

    server.io_loop.add_callback(announce)
    server.start()
    print("\nThe dojo has stopped. Run the same command to go on.")
