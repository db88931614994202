"""The frozen program's entry point."""

import multiprocessing
import os
import sys

from ui.main import main

# Started by a double click, a Windows program has no standard streams, and writing to one would raise.
for name in ("stdout", "stderr"):
    if getattr(sys, name) is None:
        setattr(sys, name, open(os.devnull, "w", encoding="utf-8"))  # noqa: PTH123, SIM115

# A worker process is this same program, and does its work inside this call.
multiprocessing.freeze_support()
sys.exit(main())
