import io

from openpyxl import Workbook


def workbook(change=None, **sheets):
    """The bytes of an .xlsx file with these rows on these sheets."""
    book = Workbook()
    for name, rows in sheets.items():
        sheet = book.create_sheet(name)
        for row in rows:
            sheet.append(row)
    if change:
        change(book)
    file = io.BytesIO()
    book.save(file)
    return file.getvalue()
