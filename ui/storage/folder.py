"""Where the data folder is."""

from pathlib import Path

from PySide6.QtCore import QCoreApplication, QStandardPaths


def default_folder() -> Path:
    """The platform's usual place. It may not exist yet."""
    QCoreApplication.setApplicationName("Trix")
    return Path(QStandardPaths.writableLocation(QStandardPaths.StandardLocation.AppDataLocation))
