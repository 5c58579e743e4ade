"""A host saves these files before the evening: the shopping list, and the pages for the tables."""

from functools import partial

from dicegames.bobing import table_sheets, workbook
from dicegames.bobing.evening import BobingEvening
from dicegames.scenes.base.exporting import export, export_page
from dicegames.scenes.base.services import Services


def save_shopping_list(services: Services, evening: BobingEvening) -> None:
    sheets = workbook.shopping_list(evening)  # now, as the evening may change under a worker
    contents = partial(workbook.to_bytes, sheets, services.manager.language)
    export(services, f"{evening.own_title or evening.file_key()}-shopping", ".xlsx", contents)


def print_for_tables(services: Services, evening: BobingEvening) -> None:
    page = partial(table_sheets.document, table_sheets.contents(evening), services.manager.language)
    export_page(services, f"{evening.own_title or evening.file_key()}-tables", page)
