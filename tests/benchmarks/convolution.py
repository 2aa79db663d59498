"""`ConvNetwork`'s accuracy, time and memory, and its speed beside PyTorch.

    uv run python tests/benchmarks/convolution.py [defaults] [pytorch]

The top of network.py says how to get PyTorch, and how each row is measured.
"""

import math
import sys
from functools import partial

import numpy as np
from network import print_heading, row

from dojo_solutions.models import ConvNetwork, training, warping
from dojo_solutions.models import conv_network as recipe

EPOCHS = 8


def ours(images, labels, queries, epochs=None):
    return ConvNetwork(epochs=epochs).fit(images, labels).predict(queries)


def pytorch(images, labels, queries, channels_last):
    """The same network, warps, schedule and five views, with no DataLoader.

    Where ours has two copies that each take a batch, this takes both batches in one step. That
    spares it half of the updates, and lets it share each step among the cores in its own way.
    """
    import torch
    from torch import nn

    torch.manual_seed(0)
    random, usual = np.random.default_rng(0), ConvNetwork()
    layout = torch.channels_last if channels_last else torch.contiguous_format
    network = nn.Sequential(
        nn.Conv2d(1, usual.filters, 6, stride=2),
        nn.MaxPool2d(2),
        nn.ReLU(inplace=True),
        nn.Flatten(),
        nn.Linear(36 * usual.filters, usual.hidden),
        nn.ReLU(inplace=True),
        nn.Linear(usual.hidden, 10),
    ).to(memory_format=layout)
    for layer in network[0], network[4], network[6]:
        nn.init.normal_(layer.weight, std=layer.weight[0].numel() ** -0.5)
        nn.init.zeros_(layer.bias)

    def scores_of(grids):
        maps = network[:3](grids[:, None].to(memory_format=layout))
        return network[3:](maps.permute(0, 2, 3, 1) if channels_last else maps)  # No copy.

    def warped(rows):
        """The images are the channels of one picture, so that one grid serves them all."""
        places = (warping.PLACES + warping.random_moves(usual.shift, random)) / 13.5 - 1
        grid = torch.from_numpy(places).flip(0).T.reshape(1, 28, 28, 2)
        return nn.functional.grid_sample(rows.view(1, -1, 28, 28) / 255, grid, align_corners=True)

    images, labels = torch.from_numpy(images), torch.from_numpy(labels).long()
    optimizer = torch.optim.SGD(network.parameters(), momentum=training.MOMENTUM, fused=True)
    parts = training.shuffled_batches(len(images), recipe.BATCH, random)
    total = math.ceil(EPOCHS * math.ceil(len(images) / recipe.BATCH) / 2)
    for step in range(total):
        optimizer.param_groups[0]["lr"] = training.learning_rate(step, total, recipe.TOP_RATE)
        picked = [torch.from_numpy(next(parts)) for _ in range(2)]
        scores = scores_of(torch.cat([warped(images[part])[0] for part in picked]))
        answers = labels[torch.cat(picked)]
        loss = nn.functional.cross_entropy(scores, answers, label_smoothing=training.SMOOTHING)
        optimizer.zero_grad()
        loss.backward()
        optimizer.step()

    def read(chunk):
        framed = nn.functional.pad(chunk.view(-1, 28, 28) / 255, (1, 1, 1, 1))
        views = [framed[:, 1 - d : 29 - d, 1 - r : 29 - r] for d, r in recipe.VIEWS]
        return sum(scores_of(view).softmax(dim=1) for view in views).argmax(dim=1)

    with torch.inference_mode():
        return torch.cat([read(chunk) for chunk in torch.from_numpy(queries).split(128)]).numpy()


def main(parts):
    print_heading()
    if "defaults" in parts:
        row("Defaults, MNIST", ours)
        row("Defaults, the dojo's 5,000, on the 9,216 test digits", ours, full=False)
    if "pytorch" in parts:
        short = {"full": False, "repeats": 3}
        seconds = row(f"{EPOCHS} epochs, the dojo's 5,000", partial(ours, epochs=EPOCHS), **short)
        row("PyTorch, `channels_last`", partial(pytorch, channels_last=True), seconds, **short)
        row("PyTorch, its default layout", partial(pytorch, channels_last=False), seconds, **short)


if __name__ == "__main__":
    main(sys.argv[1:] or ["defaults", "pytorch"])
