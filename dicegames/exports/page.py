"""These helpers build a web page that prints on A4 or Letter, and draw the dice on it."""

from collections.abc import Container, Iterable, Sequence
from html import escape

from dicegames.rules.house import HouseRule
from dicegames.text.messages import Msg, Text, render

# Inside these margins, both papers hold 186 × 257 mm. Some height is left over, as fonts differ.
_STYLE = """
@page { margin: 11mm }
* { box-sizing: border-box; margin: 0; padding: 0 }
html { print-color-adjust: exact; -webkit-print-color-adjust: exact }
body { width: 186mm; margin: auto; color: #2b211c;
  font: 10.3pt/1.3 "Segoe UI", "Helvetica Neue", Arial, var(--chinese), sans-serif }
:lang(en), :lang(zh-Hans) { --chinese: "PingFang SC", "Microsoft YaHei", "Noto Sans CJK SC" }
:lang(zh-Hant) { --chinese: "PingFang TC", "Microsoft JhengHei", "Noto Sans CJK TC" }
@media screen { body { margin: 12mm auto } }
header { display: flex; align-items: center; gap: 5mm; padding-bottom: 2.5mm; margin-bottom: 2.5mm;
  border-bottom: 1.2mm double var(--ink) }
h1 { font: bold 28pt/1.15 Georgia, var(--chinese), serif; color: var(--ink); white-space: nowrap }
header p { flex: 1; font-size: 10.5pt; color: #6f6258 }
header svg.die { width: 11mm; height: 11mm; transform: rotate(-9deg) }
header svg.die:nth-child(even) { transform: rotate(11deg) }
h2 { font: bold 12.5pt/1.2 Georgia, var(--chinese), serif; color: var(--ink); margin: 3mm 0 1.5mm }
.dice { display: flex; gap: .9mm; align-items: center }
svg.die { width: 8.4mm; height: 8.4mm; flex: none; overflow: visible }
.columns { display: grid; gap: 7mm }
ol, ul { padding-left: 5mm }
li { margin-bottom: .9mm }
li::marker { color: var(--ink); font-weight: bold }
ul { font-size: 9.3pt; line-height: 1.25 }
ul li { margin-bottom: .6mm }
footer { margin-top: 2mm; padding-top: 1.5mm; border-top: .25mm solid var(--line); font-size: 8pt; color: #6f6258 }
"""
# For each face, where its pips are on a grid of three by three, counted row by row.
_PIP_PLACES = {1: (4,), 2: (2, 6), 3: (2, 4, 6), 4: (0, 2, 6, 8), 5: (0, 2, 4, 6, 8), 6: (0, 2, 3, 5, 6, 8)}


class PrintedPage:
    """A printable page is built from parts of HTML, in one language. All text is escaped."""

    def __init__(self, language: str) -> None:
        self.language = language

    def text(self, text: Text) -> str:
        return escape(render(text, self.language))

    def document(self, title: Text, style: str, parts: Iterable[str]) -> str:
        """Return the whole page. `style` is added to the shared CSS, and must set the colours --ink and --line."""
        body = "\n".join(parts)
        return (
            f'<!doctype html>\n<html lang="{escape(self.language)}"><head><meta charset="utf-8">'
            f'<meta name="viewport" content="width=760"><title>{self.text(title)}</title>'
            f"<style>{_STYLE}{style}</style></head>\n<body>\n{body}\n</body></html>\n"
        )

    def header(self, title: Text, motto: Text, dice: str) -> str:
        return f"<header><h1>{self.text(title)}</h1><p>{self.text(motto)}</p>{dice}</header>"

    def footer(self, text: Msg) -> str:
        return f"<footer>{self.text(text)}</footer>"

    def section(self, title: Msg, items: Iterable[Msg], *, numbered: bool = False, bold: Container[Msg] = ()) -> str:
        points = ""
        for item in items:
            points += f"<li><b>{self.text(item)}</b></li>" if item in bold else f"<li>{self.text(item)}</li>"
        tag = "ol" if numbered else "ul"
        return f"<section><h2>{self.text(title)}</h2><{tag}>{points}</{tag}></section>"

    def house_rules(self, options: Sequence[HouseRule], rules: dict[str, object]) -> str:
        """Return a section with a sentence for each choice in `rules`. Those that are not the default are bold."""
        chosen = [option.chosen(rules).sentence for option in options]
        defaults = {option.choices[0].sentence for option in options}
        return self.section(Msg("Our house rules"), chosen, bold=set(chosen) - defaults)


def columns(left: str, right: str) -> str:
    return f'<div class="columns">{left}{right}</div>'


def dice_row(dice: Iterable[str]) -> str:
    return f'<div class="dice">{"".join(dice)}</div>'


def die(marks: str, paint: str = 'fill="#fff" stroke="#5a4b40"') -> str:
    """Draw a die, 40 units square, with the SVG `marks` on it. It is white, unless `paint` says otherwise."""
    outline = f'<rect x="1" y="1" width="38" height="38" rx="8" stroke-width="1.3" {paint}/>'
    return f'<svg class="die" viewBox="0 0 40 40">{outline}{marks}</svg>'


def empty_die() -> str:
    """Draw a dashed outline, which stands for any face."""
    return die("", 'fill="none" stroke="#b9ab98" stroke-dasharray="3 2.5"')


def pips(face: int, colour: str = "#1d2433", radius: float = 3.7, spacing: float = 9.5) -> str:
    """Return the SVG marks of an ordinary face, to pass to `die`."""
    circles = ""
    for place in _PIP_PLACES[face]:
        row, column = divmod(place, 3)
        x, y = 20 + spacing * (column - 1), 20 + spacing * (row - 1)
        circles += f'<circle cx="{x}" cy="{y}" r="{radius}" fill="{colour}"/>'
    return circles
