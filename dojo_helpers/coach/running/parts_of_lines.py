"""Making the parts of a line report their values, so that a one-line answer can be watched too.

`total += (x - y) ** 2` reports `x - y` and `(x - y) ** 2`, as Python works them out.
"""

import ast
from typing import Any

REPORTER = "__dojo_part__"  # Takes a part's text and value, and gives the value back.


class _Reporting(ast.NodeTransformer):
    def visit(self, node: ast.AST) -> ast.AST:
        is_a_part = isinstance(node, ast.Call | ast.BinOp | ast.Subscript | ast.ListComp)
        is_set = isinstance(getattr(node, "ctx", None), ast.Store)
        if is_set or not is_a_part or not any(isinstance(it, ast.Name) for it in ast.walk(node)):
            return self.generic_visit(node)
        text = ast.Constant(ast.unparse(node))
        arguments: list[Any] = [text, self.generic_visit(node)]
        return ast.copy_location(ast.Call(ast.Name(REPORTER, ast.Load()), arguments, []), node)


def report_parts(tree: ast.Module) -> None:
    """Change the tree in place. A line's whole value is left out: its step shows that anyway."""
    for node in list(ast.walk(tree)):
        match node:
            case ast.Assign(value=value) | ast.Return(value=value) | ast.Expr(value=value) if value:
                _Reporting().generic_visit(value)
            case ast.AugAssign():
                node.value = _Reporting().visit(node.value)  # type: ignore[assignment]
            case ast.If() | ast.While():
                _Reporting().generic_visit(node.test)
