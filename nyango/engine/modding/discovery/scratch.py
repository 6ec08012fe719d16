"""Folders that last as long as the process."""

import atexit
import shutil
import tempfile
from pathlib import Path


def scratch_folder(name: str) -> Path:
    """Makes a temporary folder of this name, so that messages still say whose a file is."""
    parent = tempfile.mkdtemp(prefix="nyango-")
    atexit.register(shutil.rmtree, parent, ignore_errors=True)
    (folder := Path(parent, name)).mkdir()
    return folder
