"""Tell which packages a problem needs wherever it is graded, and which of them a machine lacks."""

import ast
import sys
import warnings
from collections.abc import Iterable, Iterator
from importlib.util import find_spec

from judge.problem.model import Problem

_NAMES_FOR_PIP = {
    "bs4": "beautifulsoup4",
    "cv2": "opencv-python",
    "PIL": "pillow",
    "skimage": "scikit-image",
    "sklearn": "scikit-learn",
    "yaml": "pyyaml",
}


def packages_of(problem: Problem) -> list[str]:
    """Return the import names that `imports` and the checkers add to the judge's own."""
    names = set(problem.imports)
    with warnings.catch_warnings():
        warnings.simplefilter("ignore")
        for module in problem.checker_modules.values():
            names.update(_certain_imports(ast.parse(module.source)))
    packages = {name.partition(".")[0] for name in names}
    at_hand = {"judge", "numpy", *sys.stdlib_module_names, *problem.checker_modules}
    return sorted(packages - at_hand)


def _certain_imports(node: ast.AST) -> Iterator[str]:
    """Yield what the code imports, except under an `if` or a `try`, where it may do without."""
    if isinstance(node, ast.Import):
        yield from (alias.name for alias in node.names)
    elif isinstance(node, ast.ImportFrom) and node.module and not node.level:
        yield node.module
    elif not isinstance(node, ast.If | ast.Try | ast.expr):
        for child in ast.iter_child_nodes(node):
            yield from _certain_imports(child)


def not_installed(packages: Iterable[str]) -> list[str]:
    return [name for name in packages if not find_spec(name)]


def install_command(packages: Iterable[str]) -> str:
    """Return the pip command for these import names."""
    return "pip install " + " ".join(_NAMES_FOR_PIP.get(name, name) for name in packages)
