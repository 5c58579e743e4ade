"""Where the bundled assets lie."""

from pathlib import Path

_PACKAGE = Path(__file__).resolve().parent

# A wheel has them inside the package; a checkout, beside it.
ASSETS = _PACKAGE / "assets" if (_PACKAGE / "assets").is_dir() else _PACKAGE.parent / "assets"
