"""Rewrites CPython source into what MicroPython takes, so that the page can draw any board.

It knows only the constructs that the board drawings use. A browser test compares the boards that
come out with CPython's, and fails if a drawing takes up another.
"""

import ast

_LIBRARY = "glovebox_dev.web.inside.library"
_STOOD_IN = ("reportlab", "xml", "itertools")
# Either only types come from these, or only functions that the drawings never call use them.
_LEFT_OUT = (
    "typing",
    "collections.abc",
    "dataclasses",
    "glovebox_host.formats",
    "glovebox_host.errors",
)
_GENERICS = ("tuple", "list", "dict", "Literal")


def lower(source: str, module: str) -> str:
    tree = _Untyper().visit(ast.parse(source))
    if module == _LIBRARY:
        return ast.unparse(tree)
    return f"import {_LIBRARY} as _library\n{ast.unparse(_Simplifier().visit(tree))}\n"


class _Untyper(ast.NodeTransformer):
    """Removes what rests on types. MicroPython skips annotations by itself."""

    def visit_ImportFrom(self, node: ast.ImportFrom) -> ast.AST | None:
        return None if node.module in _LEFT_OUT else node

    def visit_If(self, node: ast.If) -> ast.AST | None:
        return None if ast.unparse(node.test) == "TYPE_CHECKING" else self.generic_visit(node)

    def visit_Assign(self, node: ast.Assign) -> ast.AST:
        if isinstance(node.value, ast.Subscript) and ast.unparse(node.value.value) in _GENERICS:
            node.value = ast.Constant(None)  # an alias, which other modules still import
        return node

    def visit_ClassDef(self, node: ast.ClassDef) -> ast.AST:
        if any(ast.unparse(mark).startswith("dataclass") for mark in node.decorator_list):
            fields = [line for line in node.body if isinstance(line, ast.AnnAssign)]
            node.body = [line for line in node.body if line not in fields] + _constructor(fields)
            node.decorator_list = []
        return self.generic_visit(node)


def _constructor(fields: list[ast.AnnAssign]) -> list[ast.stmt]:
    parameters, lines = ["self"], []
    for field in fields:
        name = value = ast.unparse(field.target)
        if isinstance(field.value, ast.Call):  # field(default_factory=...)
            value = f"{ast.unparse(field.value.keywords[0].value)}()"
        else:
            parameters.append(f"{name}={ast.unparse(field.value)}" if field.value else name)
        lines.append(f"self.{name} = {value}")
    return ast.parse(f"def __init__({', '.join(parameters)}): {'; '.join(lines)}").body


class _Simplifier(ast.NodeTransformer):
    """Hands to the library what MicroPython's syntax and modules lack."""

    def visit_ImportFrom(self, node: ast.ImportFrom) -> ast.AST:
        if (node.module or "").split(".")[0] in _STOOD_IN:
            node.module = _LIBRARY
        return node

    def visit_Import(self, node: ast.Import) -> ast.AST:
        node.names = [ast.alias(_LIBRARY, n.name) if n.name in _STOOD_IN else n for n in node.names]
        return node

    def visit_Call(self, node: ast.Call) -> ast.AST:
        self.generic_visit(node)
        if isinstance(node.func, ast.Attribute) and node.func.attr == "capitalize":
            return _call("_library.capitalize", node.func.value)
        if ast.unparse(node.func) == "zip":
            node.keywords = []
        return node

    def visit_List(self, node: ast.List) -> ast.AST:
        self.generic_visit(node)
        if isinstance(node.ctx, ast.Store) or not any(type(e) is ast.Starred for e in node.elts):
            return node
        parts = [e.value if isinstance(e, ast.Starred) else _tuple(e) for e in node.elts]
        return _call("_library.joined", *parts)

    def visit_Dict(self, node: ast.Dict) -> ast.AST:
        self.generic_visit(node)
        parts = [
            _tuple(_tuple(key, value)) if key else _call(f"({ast.unparse(value)}).items")
            for key, value in zip(node.keys, node.values, strict=True)
        ]
        return _call("_library.ordered", _call("_library.joined", *parts))

    def visit_DictComp(self, node: ast.DictComp) -> ast.AST:
        self.generic_visit(node)
        pairs = ast.ListComp(_tuple(node.key, node.value), node.generators)
        return _call("_library.ordered", pairs)


def _call(function: str, *arguments: ast.expr) -> ast.Call:
    return ast.Call(ast.parse(function, mode="eval").body, list(arguments), [])


def _tuple(*items: ast.expr) -> ast.Tuple:
    return ast.Tuple(list(items), ast.Load())
