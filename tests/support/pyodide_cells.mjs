// Runs cells in Pyodide under Node, and prints one line of JSON for each. See pyodide_runtime.py.
import { readFileSync } from "node:fs";
import { pathToFileURL } from "node:url";

const { runtime, wheels, mounts, folder, cells } = JSON.parse(readFileSync(0, "utf-8"));
const { loadPyodide } = await import(pathToFileURL(`${runtime}/pyodide.mjs`));
const pyodide = await loadPyodide({ stdout: console.error });
await pyodide.loadPackage(["ipython", "numpy", "typing-extensions", ...wheels]);
for (const [place, root] of Object.entries(mounts)) pyodide.mountNodeFS(place, root);
pyodide.FS.chdir(folder);

const runCell = pyodide.runPython(`
import json, sys
from IPython.core.interactiveshell import InteractiveShell
from IPython.utils.capture import capture_output

sys.dont_write_bytecode = True
sys.path += ["/dojo", "/dojo/solutions"]
shell = InteractiveShell.instance(colors="nocolor")

def run_cell(code):
    with capture_output() as shown:
        result = shell.run_cell(code, store_history=True)
    texts = [shown.stdout, *(output.data.get("text/plain", "") for output in shown.outputs)]
    error = result.error_before_exec or result.error_in_exec
    return json.dumps({
        "code": code,
        "text": "\\n".join(texts).strip(),
        "error": repr(error) if error else None,
    })

run_cell
`);
for (const code of cells) {
  const before = process.cpuUsage(); // Processor time, so that a busy computer gives the same figure.
  const cell = JSON.parse(runCell(code));
  const { user, system } = process.cpuUsage(before);
  console.log(JSON.stringify({ ...cell, seconds: (user + system) / 1e6 }));
}
