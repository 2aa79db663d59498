"""Every model. Each works with no arguments: `fit(X, y)` returns it, `predict(X)` gives labels."""

from dojo_solutions.fast_search import FastNeighbors
from dojo_solutions.models.conv_network import ConvNetwork
from dojo_solutions.models.elastic_matching import ElasticNeighbors
from dojo_solutions.models.k_neighbors import KNeighbors
from dojo_solutions.models.neural_network import NeuralNetwork
from dojo_solutions.models.patch_perceptron import PatchPerceptron
from dojo_solutions.models.random_guess import RandomGuess
from dojo_solutions.models.templates import AverageDigit, LcdTemplates

__all__ = [
    "AverageDigit",
    "ConvNetwork",
    "ElasticNeighbors",
    "FastNeighbors",
    "KNeighbors",
    "LcdTemplates",
    "NeuralNetwork",
    "PatchPerceptron",
    "RandomGuess",
]
