import shutil
import subprocess
import sys
from pathlib import Path

# What Debian's Python does without python3-venv: it makes the folder, and then fails to add pip.
NO_ENSUREPIP = f"""#!/bin/sh
[ "$1" = -m ] || exec "{sys.executable}" "$@"
"{sys.executable}" "$@" --without-pip
exit 1
"""


def test_a_set_up_that_failed_is_started_afresh_by_the_next(tmp_path):
    shutil.copy(Path(__file__).parents[2] / "Makefile", tmp_path)
    (tmp_path / "pyproject.toml").touch()
    (lacking := tmp_path / "lacking").write_text(NO_ENSUREPIP)
    lacking.chmod(0o755)

    def make(*words):
        return subprocess.run(["make", *words], cwd=tmp_path, capture_output=True, text=True)

    assert make("play", f"PYTHON={lacking}").returncode
    assert (tmp_path / ".venv" / "bin" / "python").exists()
    assert "-m venv --clear" in make("--dry-run", "play").stdout
