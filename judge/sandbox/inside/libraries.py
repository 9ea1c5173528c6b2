"""Fit the large libraries to the sandbox, once in the server, so that no case pays for it."""

import contextlib
import copy
import io
import os
import sys
import tempfile
from collections.abc import Callable, Iterator
from importlib import import_module
from typing import Any

_SCIPY = """
    cluster constants fft integrate interpolate io linalg ndimage optimize signal sparse
    sparse.csgraph sparse.linalg spatial special stats
"""
_PANDAS = """
    testing plotting io.formats.csvs io.formats.format io.formats.html io.formats.string
    core.methods.to_dict core.reshape.reshape
"""
# pandas relies on each of these from the moment that it finds it, though a child cannot read it.
_PANDAS_EXTRAS = {"pyarrow", "numexpr", "bottleneck"}

_ready: dict[str, Any] = {}
_in_case = False


def preload(permitted: set[str]) -> None:
    """Import the permitted libraries, and what each would import only when it is first used."""
    # With this, `n_jobs` means one job at a time.
    os.environ["JOBLIB_MULTIPROCESSING"] = "0"
    if "pandas" in permitted:
        _import_without("pandas", _PANDAS_EXTRAS - permitted)
    for name, load in _LOADERS.items():
        if name in permitted:
            library = import_module(name)
            load(library)
            _ready[name] = library


def _import_without(name: str, others: set[str]) -> None:
    """Import a library as if the others were not installed."""
    # None in `sys.modules` makes an import fail.
    absent: dict[str, Any] = dict.fromkeys(others - sys.modules.keys())
    sys.modules.update(absent)
    try:
        import_module(name)
    finally:
        for other in absent:
            del sys.modules[other]


def _import_parts(library: Any, names: list[str]) -> None:
    for name in names:
        # Not every version has every part.
        with contextlib.suppress(ImportError):
            import_module(f"{library.__name__}.{name}")


def _load_scipy(scipy: Any) -> None:
    _import_parts(scipy, _SCIPY.split())


def _load_matplotlib(matplotlib: Any) -> None:
    # A mark must not depend on the matplotlibrc or the fonts of whoever runs the judge.
    matplotlib.rcdefaults()
    matplotlib.use("agg")
    matplotlib.rcParams["figure.max_open_warning"] = 0
    fonts = import_module("matplotlib.font_manager").fontManager
    own = os.path.realpath(matplotlib.get_data_path())
    fonts.ttflist = [font for font in fonts.ttflist if os.path.realpath(font.fname).startswith(own)]
    pyplot = import_module("matplotlib.pyplot")

    def show(shown: Any) -> None:
        # There is no screen. A case may still read a figure that its own steps have shown.
        if not _in_case:
            pyplot.close(shown.num)

    manager = import_module("matplotlib.backend_bases").FigureManagerBase
    manager.show = show
    _import_parts(matplotlib, ["backends.backend_pdf", "backends.backend_svg"])
    # One drawing loads the fonts and the parser of formulas.
    pyplot.title("$x^2$")
    pyplot.savefig(io.BytesIO())
    pyplot.close("all")


def _load_pandas(pandas: Any) -> None:
    _import_parts(pandas, _PANDAS.split())
    if "matplotlib" in _ready:
        _import_parts(pandas, ["plotting._matplotlib"])
    repr(pandas.read_csv(io.StringIO("a,b\nx,1")).groupby("a").describe())


def _load_sklearn(sklearn: Any) -> None:
    _import_parts(sklearn, [name for name in sklearn.__all__ if name != "externals"])
    # This finds the thread pools through /proc, which a child cannot read, and remembers them.
    import_module("sklearn.cluster").KMeans(1, n_init=1).fit([[0.0], [1.0]])


def _load_torch(torch: Any) -> None:
    torch.set_num_threads(1)
    # The optimisers import the compiler, which would make a cache among the user's files.
    os.environ["TORCHINDUCTOR_CACHE_DIR"] = tempfile.gettempdir()
    # No `backward` here: after one, PyTorch may refuse to run another in a fork.
    weight = torch.zeros(1, 1, requires_grad=True)
    weight.grad = torch.ones(1, 1)
    # Each optimiser changes its own class on first use, which would cost every case its process.
    for kind in vars(torch.optim).values():
        if isinstance(kind, type) and issubclass(kind, torch.optim.Optimizer):
            with contextlib.suppress(TypeError, ValueError):
                kind([weight], lr=0.1)
    optimiser = torch.optim.Adam([weight])
    optimiser.step()
    optimiser.zero_grad()
    saved = io.BytesIO()
    torch.save(weight, saved)
    torch.load(io.BytesIO(saved.getvalue()))
    torch.manual_seed(0)
    _import_parts(torch, ["testing", "fx.experimental.symbolic_shapes"])
    # A child cannot start processes, and the batches are the same without them.
    loading = import_module("torch.utils.data.dataloader")
    plain_iterator = loading.DataLoader._get_iterator

    def iterator_without_workers(loader: Any) -> Any:
        alone = copy.copy(loader)
        vars(alone).update(num_workers=0, timeout=0, persistent_workers=False)
        return plain_iterator(alone)

    loading.DataLoader._get_iterator = iterator_without_workers
    loading.DataLoader.check_worker_number_rationality = lambda loader: None


def _load_tqdm(tqdm: Any) -> None:
    # Its monitor is a thread, and a notebook that has one cannot be forked.
    tqdm.tqdm.monitor_interval = 0


def _load_pytest(pytest: Any) -> None:
    # An imported suite starts pytest in each process, and that would import all of these.
    for name in import_module("_pytest.config").default_plugins:
        import_module(f"_pytest.{name}")
    for name in ("unittest.mock", "pdb", "difflib", "zipfile"):
        import_module(name)


# The order matters: pandas loads its plotting only if matplotlib is ready.
_LOADERS: dict[str, Callable[[Any], None]] = {
    "scipy": _load_scipy,
    "matplotlib": _load_matplotlib,
    "pandas": _load_pandas,
    "sklearn": _load_sklearn,
    "torch": _load_torch,
    "tqdm": _load_tqdm,
    "pytest": _load_pytest,
}


def loaded(name: str) -> Any:
    """Return a library if the problem allows it, or else None."""
    return _ready.get(name)


@contextlib.contextmanager
def own_settings() -> Iterator[None]:
    """Put back the settings that solutions commonly change, and close their figures."""
    with contextlib.ExitStack() as stack:
        if matplotlib := _ready.get("matplotlib"):
            stack.enter_context(matplotlib.rc_context())
            stack.callback(close_figures)
        if sklearn := _ready.get("sklearn"):
            stack.enter_context(sklearn.config_context())
        if torch := _ready.get("torch"):
            stack.callback(torch.set_default_dtype, torch.get_default_dtype())
            stack.callback(torch.set_grad_enabled, torch.is_grad_enabled())
        yield


def close_figures() -> None:
    """Close the figures, as a notebook does after each cell."""
    if matplotlib := _ready.get("matplotlib"):
        matplotlib.pyplot.close("all")


@contextlib.contextmanager
def own_figures() -> Iterator[None]:
    """Keep the figures that a case shows until it ends, and then close those that it opened."""
    global _in_case
    pyplot = getattr(_ready.get("matplotlib"), "pyplot", None)
    before = set()
    if pyplot:
        before = set(pyplot.get_fignums())
    _in_case = True
    try:
        yield
    finally:
        _in_case = False
        if pyplot:
            for number in set(pyplot.get_fignums()) - before:
                pyplot.close(number)


def settings() -> list[object]:
    """Return the settings that are not put back, so that a change to them can be noticed."""
    found: list[object] = []
    if pandas := _ready.get("pandas"):
        found.append(repr(pandas._config.config._global_config))
    if matplotlib := _ready.get("matplotlib"):
        found.append(matplotlib.get_backend())
    if torch := _ready.get("torch"):
        found += torch.is_anomaly_enabled(), torch.are_deterministic_algorithms_enabled()
        found += torch.get_num_threads(), repr(torch._tensor_str.PRINT_OPTS)
    return found
