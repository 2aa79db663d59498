"""Giving a global name in Python text another name, where two texts would clash."""

import ast
import re


class _Renamer(ast.NodeVisitor):
    """Parameters and methods keep their names, because callers spell them out."""

    def __init__(self, old: str, new: str) -> None:
        self.old, self.new = old, new

    def _swap(self, name: str) -> str:
        return self.new if name == self.old else name

    def visit_Name(self, node: ast.Name) -> None:
        node.id = self._swap(node.id)

    def visit_Global(self, node: ast.Global | ast.Nonlocal) -> None:
        node.names = [self._swap(name) for name in node.names]

    visit_Nonlocal = visit_Global

    def visit_alias(self, node: ast.alias) -> None:
        if (node.asname or node.name) == self.old:
            node.asname = self.new

    def visit_FunctionDef(self, node: ast.FunctionDef) -> None:
        node.name = self._swap(node.name)
        self.visit_Lambda(node)

    def visit_Lambda(self, node: ast.FunctionDef | ast.Lambda) -> None:
        parameters = [part.arg for part in ast.walk(node.args) if isinstance(part, ast.arg)]
        if self.old in parameters:
            self.visit(node.args)  # Only the defaults can mean the global.
        else:
            self.generic_visit(node)

    def visit_ClassDef(self, node: ast.ClassDef) -> None:
        node.name = self._swap(node.name)
        for part in ast.iter_child_nodes(node):
            if isinstance(part, ast.FunctionDef):
                self.visit_Lambda(part)
            else:
                self.visit(part)


def renamed(text: str, old: str, new: str) -> str:
    """The text with a variable or definition renamed, but no attribute, keyword or string."""
    if old == new or not re.search(rf"\b{old}\b", text):
        return text
    tree = ast.parse(text)
    _Renamer(old, new).visit(tree)
    return ast.unparse(tree)
