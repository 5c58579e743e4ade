"""Builds an app that needs no Python, for the system that this runs on, in dist/.

Run it as `python -m tools.standalone`.
"""

import shutil
import sys
import sysconfig
from importlib import metadata
from pathlib import Path
from tempfile import TemporaryDirectory

import pygame
import PyInstaller.__main__

from dicegames import __version__
from dicegames.art import props

ROOT = Path(__file__).resolve().parents[1]
DIST = ROOT / "dist"
_BUNDLED = ("pygame", "pygame-ce", "numpy", "openpyxl", "et_xmlfile", "platformdirs", "polib", "pyinstaller")
# Optional imports of our dependencies, which would be packed if they happen to be installed. Readline is also GPL.
_UNUSED = ("OpenGL", "PIL", "pkg_resources", "readline", "setuptools", "tkinter")
_LICENCE_WORDS = ("licen", "copying", "lgpl")


def gather_licences(folder: Path) -> None:
    """Ours, the font's, Python's, and those that each bundled package ships."""
    files = {Path("dicegames.txt"): ROOT / "LICENSE", Path("font.txt"): ROOT / "assets/fonts/OFL.txt"}
    for place in (sysconfig.get_path("stdlib"), sys.base_prefix):
        if (python := Path(place, "LICENSE.txt")).exists():
            files[Path("python.txt")] = python
    for package in (found for name in _BUNDLED for found in metadata.distributions(name=name)):
        for file in package.files or ():
            if any(word in file.name.lower() for word in _LICENCE_WORDS):
                files[Path(package.name, *file.parts[1:])] = Path(file.locate())
    for name, source in files.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        shutil.copyfile(source, folder / name)


def build(work: Path) -> Path:
    """Returns the archive to hand on."""
    icon, folder = work / "dicegames.png", DIST / "dicegames"
    pygame.image.save(props.logo(1, 1024), icon)  # PyInstaller turns it into each system's format
    shutil.rmtree(folder, ignore_errors=True)
    PyInstaller.__main__.run(
        [
            str(ROOT / "dicegames/__main__.py"),
            "--name=dicegames",
            "--windowed",
            f"--icon={icon}",
            f"--add-data={ROOT / 'assets'}:assets",
            f"--paths={ROOT}",
            *(f"--exclude-module={name}" for name in _UNUSED),
            f"--distpath={work / 'dist'}",
            f"--workpath={work}",
            f"--specpath={work}",
            "--log-level=WARN",
        ]
    )
    if sys.platform == "darwin":
        shutil.copytree(work / "dist/dicegames.app", folder / "dicegames.app", symlinks=True)
    else:
        shutil.copytree(work / "dist/dicegames", folder, symlinks=True)
    if sys.platform == "linux":  # where a program holds no icon, and a launcher names one
        shutil.copy(icon, folder)
    gather_licences(folder / "licences")
    name = DIST / f"dicegames-{__version__}-{sysconfig.get_platform()}"
    # A zip file would lose the links and the right to execute.
    return Path(shutil.make_archive(str(name), "zip" if sys.platform == "win32" else "gztar", DIST, folder.name))


def main() -> None:
    with TemporaryDirectory() as work:
        archive = build(Path(work))
    print(f"{archive}: {archive.stat().st_size / 1e6:.0f} MB")


if __name__ == "__main__":
    main()
