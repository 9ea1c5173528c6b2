"""Put scratch_trees at the top of the wheel, and compile the translations into it.

A `sources` entry cannot place scratch_trees, since the one for its parent folder wins. An editable
install gets neither, because a copy there would hide every later edit.
"""

import runpy
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

from hatchling.builders.hooks.plugin.interface import BuildHookInterface


class Hook(BuildHookInterface):
    def initialize(self, version: str, build_data: dict[str, Any]) -> None:
        self._compiled = TemporaryDirectory()
        if version != "standard":
            # An editable install compiles the translations itself, after each edit.
            build_data["dependencies"].append("babel>=2.14")
            return
        included = build_data["force_include"]
        included["reference/scratch_trees"] = "scratch_trees"
        language = Path(self.root, "judge/language")
        compiled = runpy.run_path(str(language / "catalogue.py"))["compiled"]
        for source in language.glob("*.po"):
            name, content = compiled(source.stem)
            copy = Path(self._compiled.name, name)
            copy.write_bytes(content)
            included[str(copy)] = f"judge/language/{name}"

    def finalize(self, version: str, build_data: dict[str, Any], artifact_path: str) -> None:
        self._compiled.cleanup()
