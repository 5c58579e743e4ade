"""A host can save a blank prize list to fill in."""

from dicegames.exports.report import FIRST_ROW, CellFormula, CellValue, ReportSheet
from dicegames.rules.bobing.prizes import FULL_SET, TIER_NAMES
from dicegames.text.messages import Msg


def template(language: str) -> bytes:
    """Return an .xlsx workbook with the full set's tiers and counts."""
    from dicegames.exports.xlsx_writer import workbook_bytes  # here, as openpyxl is slow to load

    last = FIRST_ROW + len(FULL_SET) - 1
    rows: list[list[CellValue]] = [
        [TIER_NAMES[line.tier], None, line.quantity, None, CellFormula(f'=IF(D{row}="","",C{row}*D{row})')]
        for row, line in enumerate(FULL_SET, FIRST_ROW)
    ]
    count, value = (CellFormula(f"=SUM({column}{FIRST_ROW}:{column}{last})") for column in "CE")
    sheet = ReportSheet(
        Msg("Prize list"),
        Msg("Bobing prize list"),
        Msg("Name the prizes, or leave them empty for mooncakes. Prices are optional. A tier may have several rows."),
        [Msg("Tier"), Msg("Prize"), Msg("Count"), Msg("Unit price"), Msg("Subtotal")],
        rows,
        [count, None, value],
        money=2,
        widths=(18, 36, 12, 16, 16),
        choices=TIER_NAMES.values(),
    )
    return workbook_bytes([sheet], language)
