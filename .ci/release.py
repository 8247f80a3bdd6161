"""Builds this system's wheel and archive into target/dist, and tests what a user would install.

Usage: release.py [--also EXTENSION...] [--only WORD] [MATURIN_ARGUMENT...]
--also and --only go to smoke.py. `maturin` must be on the PATH.
"""

from __future__ import annotations

import argparse
import os
import shutil
import subprocess
import sys
import tempfile
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
DIST = ROOT / "target" / "dist"
IS_WINDOWS = sys.platform == "win32"
COMMAND = "gridtick.exe" if IS_WINDOWS else "gridtick"


def run(*words: str | Path) -> None:
    subprocess.run(words, check=True)


def build_wheel(arguments: list[str]) -> Path:
    shutil.rmtree(DIST, ignore_errors=True)
    run("maturin", "build", "-m", ROOT / "Cargo.toml", "--out", DIST, *arguments)
    [wheel] = DIST.glob("*.whl")
    return wheel


def hide_rust() -> None:
    folders = os.environ["PATH"].split(os.pathsep)
    has_no_rust = [it for it in folders if not shutil.which("cargo", path=it)]
    os.environ["PATH"] = os.pathsep.join(has_no_rust)


def install(wheel: Path, environment: Path) -> Path:
    """Gives the installed command."""
    run(sys.executable, "-m", "venv", environment)
    scripts = environment / ("Scripts" if IS_WINDOWS else "bin")
    run(scripts / "pip", "install", "--quiet", "--no-index", wheel)
    return scripts / COMMAND


def archive(wheel: Path, command: Path, scratch: Path) -> Path:
    """Packs the wheel's own command, under the wheel's version and platform."""
    _, version, _, _, platforms = wheel.stem.split("-")
    name = f"gridtick-{version}-{platforms.split('.')[0]}"
    (scratch / name).mkdir()
    for file in (command, ROOT / "README.md", *ROOT.glob("LICENSE-*")):
        shutil.copy(file, scratch / name)
    kind = "zip" if IS_WINDOWS else "gztar"
    return Path(shutil.make_archive(str(DIST / name), kind, scratch, name))


def main() -> None:
    parser = argparse.ArgumentParser(allow_abbrev=False)
    parser.add_argument("--also", nargs="*", default=[])
    parser.add_argument("--only", default="")
    options, for_maturin = parser.parse_known_args()
    wheel = build_wheel(for_maturin)
    hide_rust()
    with tempfile.TemporaryDirectory() as folder:
        scratch = Path(folder)
        command = install(wheel, scratch / "environment")
        smoke = (sys.executable, ROOT / ".ci" / "smoke.py")
        run(*smoke, command, "--only", options.only, "--also", *options.also)
        shutil.unpack_archive(archive(wheel, command, scratch), scratch / "unpacked")
        [unpacked] = scratch.glob(f"unpacked/*/{COMMAND}")
        run(*smoke, unpacked, "--only", "test_right")
    print(*sorted(DIST.iterdir()), sep="\n")


if __name__ == "__main__":
    main()
