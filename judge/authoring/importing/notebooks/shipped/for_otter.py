"""Give a notebook what it would find under Otter."""

import sys as _sys
import types as _types


class _Notebook:
    """Stand for `otter.Notebook`. The judge runs the checks itself, so its methods do nothing."""

    def __init__(self, *arguments: object, **options: object) -> None:
        pass

    def _nothing(self, *arguments: object, **options: object) -> None:
        pass

    check = check_all = export = to_pdf = run_plugin = add_plugin_files = _nothing


_sys.modules["otter"] = _types.ModuleType("otter")
vars(_sys.modules["otter"])["Notebook"] = _Notebook
