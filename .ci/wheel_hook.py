"""Put scratch_trees at the top of the wheel, and compile the translations into it.

A `sources` entry cannot place scratch_trees, since the one for its parent folder wins. An editable
install gets neither, because a copy there would hide every later edit.
"""

import io
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

from babel.messages import mofile, pofile
from hatchling.builders.hooks.plugin.interface import BuildHookInterface


class Hook(BuildHookInterface):
    def initialize(self, version: str, build_data: dict[str, Any]) -> None:
        self._compiled = TemporaryDirectory()
        if version != "standard":
            return
        included = build_data["force_include"]
        included["reference/scratch_trees"] = "scratch_trees"
        for source in Path(self.root, "judge/language").glob("*.po"):
            text = io.StringIO(source.read_text("utf-8-sig"))
            compiled = Path(self._compiled.name, f"{source.stem}.mo")
            with compiled.open("wb") as file:
                mofile.write_mo(file, pofile.read_po(text, abort_invalid=True))
            included[str(compiled)] = f"judge/language/{compiled.name}"

    def finalize(self, version: str, build_data: dict[str, Any], artifact_path: str) -> None:
        self._compiled.cleanup()
