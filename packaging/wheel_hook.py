"""Hatch's build hook: puts resources/ and the compiled translations inside the wheel."""

import sys
from pathlib import Path
from typing import Any

from hatchling.builders.hooks.plugin.interface import BuildHookInterface

# Hatch loads this file by its path, so its neighbours are not importable until now.
sys.path.insert(0, str(Path(__file__).parent))

from product import shipped_files


class BundleHook(BuildHookInterface[Any]):
    def initialize(self, version: str, build_data: dict[str, Any]) -> None:
        # An editable install reads the checkout's own folders.
        if version != "editable":
            for source, target in shipped_files().items():
                build_data["force_include"][str(source)] = target.as_posix()
