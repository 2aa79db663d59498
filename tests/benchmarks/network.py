"""`NeuralNetwork`'s accuracy, time and memory, and its speed beside scikit-learn and PyTorch.

    uv run --group bench python tests/benchmarks/network.py [defaults] [pytorch] [scikit-learn]

PyTorch is in no dependency group. Give it an environment of its own, and run this file there:

    python -m venv torch-env
    torch-env/bin/pip install torch==2.13.0 --index-url https://download.pytorch.org/whl/cpu
    torch-env/bin/pip install -e .
    torch-env/bin/python tests/benchmarks/network.py pytorch

Each time covers learning from the bytes of the training images, and predicting the test images.
Each row has a process of its own, whose peak memory includes the data. It needs Linux or macOS.
"""

import resource
import sys
from concurrent.futures import ProcessPoolExecutor
from functools import partial
from importlib.util import find_spec
from multiprocessing import get_context
from statistics import median
from time import perf_counter

from threadpoolctl import threadpool_info

from dojo_helpers.data.mnist import TRAINING, dojo_digits, load_mnist, load_unseen
from dojo_solutions.models import neural_network as recipe
from dojo_solutions.models import training
from dojo_solutions.models.neural_network import NeuralNetwork

HIDDEN, EPOCHS = 256, 2


def defaults(images, labels, queries):
    return NeuralNetwork().fit(images, labels).predict(queries)


def small(images, labels, queries):
    return NeuralNetwork(HIDDEN, EPOCHS, shift=0).fit(images, labels).predict(queries)


def scikit_learn(images, labels, queries):
    from sklearn.neural_network import MLPClassifier

    model = MLPClassifier(random_state=0).fit(images.astype("float32") / 255, labels)
    return model.predict(queries.astype("float32") / 255)


def pytorch(images, labels, queries, project=True):
    """The recipe of `small`, with no DataLoader. `project=False` leaves out the PCA."""
    import torch
    from torch import nn

    torch.manual_seed(0)
    images, queries = torch.from_numpy(images), torch.from_numpy(queries)
    labels = torch.from_numpy(labels).long()
    sample = images[torch.randperm(len(images))[: recipe.SAMPLE]].float()
    mean, length = sample.mean(dim=0), recipe.SQUARED_LENGTH
    if project:
        variances, axes = torch.linalg.eigh(torch.cov(sample.T))
        factors = axes[:, -recipe.AXES :] * (length / variances[-recipe.AXES :].sum()).sqrt()

    def prepare(rows):
        chunks = (chunk - mean for chunk in rows.split(recipe.CHUNK))
        return torch.cat([chunk @ factors if project else chunk.div_(255) for chunk in chunks])

    inputs = prepare(images)
    network = nn.Sequential(nn.Linear(inputs.shape[1], HIDDEN), nn.ReLU(), nn.Linear(HIDDEN, 10))
    for layer in network[::2]:
        nn.init.normal_(layer.weight, std=layer.in_features**-0.5)
        nn.init.zeros_(layer.bias)
    optimizer = torch.optim.SGD(network.parameters(), momentum=training.MOMENTUM, fused=True)
    batches = [b for _ in range(EPOCHS) for b in torch.randperm(len(inputs)).split(recipe.BATCH)]
    for step, batch in enumerate(batches):
        optimizer.param_groups[0]["lr"] = training.learning_rate(
            step, len(batches), recipe.TOP_RATE
        )
        optimizer.zero_grad()
        scores = network(inputs.index_select(0, batch))
        loss = nn.functional.cross_entropy(
            scores, labels[batch], label_smoothing=training.SMOOTHING
        )
        loss.backward()
        optimizer.step()
    with torch.no_grad():
        return network(prepare(queries)).argmax(dim=1).numpy()


def measure(work, full=True, repeats=1):
    """Accuracy, median seconds and peak megabytes. Repeats come after a run that warms up."""
    images, labels, queries, truth = (
        load_mnist() if full else (*dojo_digits(TRAINING), *load_unseen())
    )
    times = []
    for _ in range(repeats + (repeats > 1)):
        started = perf_counter()
        predictions = work(images, labels, queries)
        times.append(perf_counter() - started)
    unit = 1 if sys.platform == "darwin" else 1024
    peak = resource.getrusage(resource.RUSAGE_SELF).ru_maxrss * unit / 1e6
    return (predictions == truth).mean(), median(times[-repeats:]), peak


def row(title, work, against=None, **options):
    """Print a row of the table, and return its seconds."""
    with ProcessPoolExecutor(1, get_context("spawn")) as pool:
        accuracy, seconds, peak = pool.submit(measure, work, **options).result()
    ratio = f"{seconds / against:.1f}×" if against else ""
    print(f"| {title} | {accuracy:.2%} | {seconds:.2f} s | {peak:,.0f} MB | {ratio} |", flush=True)
    return seconds


def print_heading():
    for library in threadpool_info():
        print(library["internal_api"], library.get("architecture"), library["num_threads"])
    print("\n| Work | Accuracy | Time | Memory | Ours is faster by |\n|---|--:|--:|--:|--:|")


def main(parts):
    print_heading()
    if "defaults" in parts:
        row("Defaults, MNIST", defaults)
        row("Defaults, the dojo's 5,000, on the 9,216 test digits", defaults, full=False)
    ours = row(f"{HIDDEN} hidden, {EPOCHS} epochs, no shift, MNIST", small, repeats=5)
    if "pytorch" in parts and find_spec("torch"):
        row("PyTorch, the same network and recipe", pytorch, ours, repeats=5)
        row("PyTorch, on all 784 pixels", partial(pytorch, project=False), ours, repeats=5)
    elif "pytorch" in parts:
        print("PyTorch is not installed. The top of this file says how to get it.", file=sys.stderr)
    if "scikit-learn" in parts:
        row("`MLPClassifier()`", scikit_learn, ours)


if __name__ == "__main__":
    main(sys.argv[1:] or ["defaults", "pytorch", "scikit-learn"])
