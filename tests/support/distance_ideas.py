"""Ways to write a distance, as cells that define `distance`, and perhaps `prepare`."""

IMPORTS = "import math\nimport numpy as np\nfrom math import sqrt\nfrom functools import partial\n"


def returning(expression):
    return f"def distance(a, b):\n    return {expression}\n"


def looping(body, start="total = 0", result="total"):
    lines = "\n".join(f"        {line}" for line in body.splitlines())
    loop = f"for x, y in zip(a, b):\n{lines}"
    return f"def distance(a, b):\n    {start}\n    {loop}\n    return {result}\n"


def with_arrays(expression, dtype="float"):
    arrays = f"a, b = np.array(a, dtype={dtype}), np.asarray(b).astype({dtype})"
    return f"def distance(a, b):\n    {arrays}\n    return {expression}\n"


FRACTIONS = "def prepare(pixels):\n    return [pixel / 255 for pixel in pixels]\n"
TENTHS = "def prepare(pixels):\n    return [0.1 if pixel > 127 else 0 for pixel in pixels]\n"

QUICK = {
    "always 0": returning("0"),
    "total ink": returning("abs(sum(a) - sum(b))"),
    "differing pixels": looping("if x != y:\n    total += 1"),
    "largest difference": returning("max(abs(x - y) for x, y in zip(a, b))"),
    "ink appended": "def prepare(pixels):\n    return pixels + [sum(pixels)]\n"
    + returning("math.dist(a[:784], b[:784]) + abs(a[784] - b[784]) / 100"),
    "Euclidean": looping("total += (x - y) ** 2", result="math.sqrt(total)"),
    "Manhattan": returning("sum([abs(x - y) for x, y in zip(a, b)])"),
    "cubed": looping("total += abs(x - y) ** 3"),
    "power 1.5": looping("total = total + abs(x - y) ** 1.5", result="total ** (1 / 1.5)"),
    "power 12": looping("total += (x - y) ** 12"),
    "no abs": looping("total += x - y"),
    "indexes": returning("sqrt(sum(pow(a[i] - b[i], 2) for i in range(len(a))))"),
    "if and else": looping("if x > y:\n    total += x - y\nelse:\n    total += y - x"),
    "sign turned": looping("gap = x - y\nif gap < 0:\n    gap = -gap\ntotal += gap"),
    "largest, with if": looping("if abs(x - y) > total:\n    total = abs(x - y)"),
    "continue": looping("if x + y == 0:\n    continue\ntotal += (x - y) ** 2 / (x + y)"),
    "and, or, not": looping("if (x > 99 and not y > 99) or 0 <= x <= 99 < y:\n    total += 1"),
    "capped": looping("total += min(abs(x - y), 150) ** 2"),
    "logarithm": looping("total += math.log(1 + math.fabs(x - y))"),
    "filtered": returning("len([x for x, y in zip(a, b) if abs(x - y) > 50])"),
    "appended": looping(
        "if x or y:\n    gaps.append(abs(x - y))", "gaps = []", "sum(gaps) / len(gaps)"
    ),
    "overlap": returning("1 - sum(map(min, a, b)) / sum(map(max, a, b))"),
    "cosine": looping(
        "dot += x * y\naa += x * x\nbb += y * y",
        "dot = aa = bb = 0",
        "1 if aa == 0 or bb == 0 else 1 - dot / (math.sqrt(aa) * math.sqrt(bb))",
    ),
    "helper": "def gap(x, y, power=2):\n    if x > y:\n        return (x - y) ** power\n"
    "    return 2 * (y - x) ** power\n" + looping("total += gap(x, y)"),
    "rows and columns": """def distance(a, b):
    total = 0
    for row in range(28):
        for column in range(28):
            i = row * 28 + column
            weight = 2 if 7 <= row < 21 else 1
            total += weight * abs(a[i] - b[i])
    return total
""",
    "while": """def distance(a, b):
    total = i = 0
    while i < len(a):
        total -= a[i] * b[i]
        i += 1
    return total
""",
    "partial": "def power(a, b, p):\n    return sum(abs(x - y) ** p for x, y in zip(a, b))\n"
    "distance = partial(power, p=4)\n",
    "lambda": "distance = lambda a, b: sum((x > 127) != (y > 127) for x, y in zip(a, b))\n",
    "math.dist": "distance = math.dist\n",
    "fractions": FRACTIONS + looping("total += abs(x - y)"),
    "near ties": TENTHS + looping("total += abs(x - y)"),
    "near ties in ink": TENTHS + returning("abs(sum(a) - sum(b))"),
    "NumPy sum": returning("np.sum(np.abs(np.array(a) - np.array(b)) ** 3)"),
    "NumPy norm": returning("np.linalg.norm(np.subtract(a, b), ord=1)"),
    "NumPy cosine": returning("-np.dot(a, b) / np.linalg.norm(a) / np.linalg.norm(b)"),
    "NumPy masks": with_arrays("np.count_nonzero((a > 127) & ~(b > 127)) + (a != b).mean()"),
    "NumPy where": with_arrays("np.where(a > b, a - b, 2 * (b - a)).sum()", "int"),
    "NumPy selection": with_arrays("abs(a - b)[a + b > 0].sum().item()", "np.int16"),
    "NumPy correlation": returning("1 - np.corrcoef(a, b)[0, 1]"),
    "NumPy max": with_arrays("float(abs(a - b).max())"),
    "NumPy rows": with_arrays(
        "abs((a.reshape(28, 28).sum(axis=0) - b.reshape(28, 28).sum(0))).sum()"
    ),
    "NumPy float32": FRACTIONS + with_arrays("(a - b) @ (a - b)", "np.float32"),
}

# These have a quick copy too, but each pair costs it many times as much.
HEAVY = {
    "running total": looping("run += x - y\ntotal += abs(run)", "total = run = 0"),
    "best shift": returning(
        "min(sum(abs(x - y) for x, y in zip(a[s:], b[1:])) for s in (0, 1, 2))"
    ),
    "scaled inside": "def distance(a, b):\n    ink_a, ink_b = sum(a), sum(b)\n"
    "    return sum(abs(x / ink_a - y / ink_b) for x, y in zip(a, b))\n",
    "row by row": with_arrays("np.sqrt(((a - b) ** 2).reshape(28, 28).sum(axis=1)).sum()"),
}

IN_FULL = {
    "sorted": returning("sum(sorted(abs(x - y) for x, y in zip(a, b))[-50:])"),
    "break": looping("total += abs(x - y)\nif total > 20000:\n    break"),
    "sets": returning("len(set(a) ^ set(b))"),
    # The tracer gets these wrong, and the comparison with the real function finds that out.
    "wrapping uint8": with_arrays("int((a - b).sum())", "np.uint8"),
    "mean of a selection": with_arrays("abs(a - b)[a > 0].mean()"),
    "a dictionary": looping("if x != y:\n    seen['n'] += 1", "seen = {'n': 0}", "seen['n']"),
    "asks for the type": looping("total += abs(x - y) if isinstance(x, int) else x"),
}
