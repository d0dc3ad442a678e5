"""What the workbook reader cannot see or would choke on, found by a look inside the file.

It gives a blank for an error value and for a formula without a result, which a default would then
fill, and it holds a sheet as one rectangle of cells. So it gets a mended copy where that matters.
"""

import re
import struct
import zipfile
from dataclasses import dataclass, field
from itertools import product
from pathlib import Path
from xml.etree import ElementTree

import olefile
from xlsxwriter.utility import xl_cell_to_rowcol

from tieout.errors import InputError
from tieout.inputs import Input
from tieout.read.header import SEARCHED_ROWS

MAX_UNPACKED_BYTES = 1_000_000_000
# Real sheets pack about tenfold. Past this size, a hundredfold is no real sheet.
SUSPECT_BYTES, MAX_PACKING = 50_000_000, 100
MAX_CELLS = 50_000_000
XLS_DIMENSIONS, XLS_CELLS = 0x200, {0x6, 0xBD, 0xD6, 0xFD, 0x203, 0x204, 0x205, 0x27E}
UNCALCULATED = "#UNCALCULATED!"

Cell = tuple[int, int]  # its row and column
Merge = tuple[Cell, Cell]  # the first and the last

FILLED = rb'"[^<>]*(?<!/)>(?!</)'
FAR_COLUMN = re.compile(rb' r="([A-Z]{2,3})\d+' + FILLED)
LAST_ROW = re.compile(rb'(?s).* r="[A-Z]+(\d+)' + FILLED)
ROW = re.compile(rb'<(\w+:)?row [^<>]*?\br="(\d+)"')
ERROR_CELL = re.compile(rb'(<(?:\w+:)?c [^<>]*?\b)t="e"')
FORMULA = re.compile(rb"<(?:\w+:)?f[ >/]")
FORMULA_CELL = re.compile(
    rb"<(?P<prefix>\w+:|)c(?P<facts> [^<>]*)?(?<!/)>\s*<(?P=prefix)f\b(?:[^<>]*/>|[^<]*</[^<>]*>)"
    rb"\s*(?:<(?P=prefix)v\s*/>|<(?P=prefix)v>(?P<result>0?)</[^<>]*>)?\s*</(?P=prefix)c>"
)
STYLED_CELL = re.compile(rb'<(?:\w+:)?c(?=[^<>]* r="(\w+)")[^<>]* s="(\d+)"')
# The parts of a number format in which a % is only text.
FORMAT_TEXT = re.compile(r'"[^"]*"|[\\_*].|\[.*?]')
ODS_ERROR = re.compile(rb'office:string-value=""(?= calcext:value-type="error")')
ODS_UNCALCULATED = re.compile(rb"<table:table-cell(?=[^<>]* table:formula=)(?![^<>]*:value-type=)")
TABLE = "{urn:oasis:names:tc:opendocument:xmlns:table:1.0}"
VALUE_TYPE = "{urn:oasis:names:tc:opendocument:xmlns:office:1.0}value-type"
TEXT = "{urn:oasis:names:tc:opendocument:xmlns:text:1.0}"


@dataclass
class Findings:
    path: Path  # the file to read
    format: str = "xls"  # by its content, whatever its ending
    has_uncalculated: bool = False
    too_large: dict[str, str] = field(default_factory=dict)  # a message, by sheet
    merges: dict[str, list[Merge]] = field(default_factory=dict)  # by sheet, for .ods
    percents: dict[str, set[Cell]] = field(default_factory=dict)  # by sheet, if there is a discount


def inspect(source: Input, path: Path, scratch: Path) -> Findings:
    findings = Findings(path)
    with path.open("rb") as file:
        start = file.read(8)
    if start == olefile.MAGIC:
        check_xls(source, path)
    if not start.startswith(b"PK"):
        return findings
    with zipfile.ZipFile(path) as archive:
        check_size(source, path, archive)
        findings.format = "ods" if "content.xml" in archive.namelist() else "xlsx"
        mended = (mend_ods if findings.format == "ods" else mend_xlsx)(source, archive, findings)
        if mended:
            findings.has_uncalculated = any(UNCALCULATED.encode() in x for x in mended.values())
            findings.path = scratch / "mended.zip"
            with zipfile.ZipFile(findings.path, "w") as copy:
                for name in archive.namelist():
                    copy.writestr(name, mended.get(name) or archive.read(name))
    return findings


def check_size(source: Input, path: Path, archive: zipfile.ZipFile) -> None:
    size = sum(member.file_size for member in archive.infolist())
    limit = min(MAX_UNPACKED_BYTES, max(SUSPECT_BYTES, MAX_PACKING * path.stat().st_size))
    if size > limit:
        raise InputError(
            f"{source.label} unpacks to {size:,} bytes, past the limit of {limit:,} for a "
            "workbook of its size. Export the sheet as CSV or Parquet."
        )


def too_large(source: Input, sheet: str, rows: int, columns: int) -> str:
    return (
        f"{source.label}: {sheet} spans {rows:,} rows by {columns:,} columns, past "
        f"the limit of {MAX_CELLS:,} cells. Clear stray cells, or export it as CSV."
    )


def check_xls(source: Input, path: Path) -> None:
    """No sound .xls is past the limit, but a damaged one can claim to be."""
    with olefile.OleFileIO(str(path)) as container:
        names = [name for name in ("Workbook", "Book") if container.exists(name)]
        data = container.openstream(names[0]).read() if names else b""
    place = rows = columns = 0
    while place + 16 <= len(data):
        kind, length, row, column = struct.unpack_from("<4H", data, place)
        if kind == XLS_DIMENSIONS and length == 14:
            top, row, left, column = struct.unpack_from("<2I2H", data, place + 4)
            rows, columns = max(rows, top, row), max(columns, left, column)
        elif kind in XLS_CELLS:
            rows, columns = max(rows, row + 1), max(columns, column + 1)
        place += 4 + length
    if rows * columns > MAX_CELLS:
        raise InputError(too_large(source, "a sheet", rows, columns))


def mend_xlsx(source: Input, archive: zipfile.ZipFile, findings: Findings) -> dict[str, bytes]:
    """The sheets' XML by member, where it had to change."""
    book = ElementTree.fromstring(archive.read("xl/workbook.xml"))
    links = ElementTree.fromstring(archive.read("xl/_rels/workbook.xml.rels"))
    targets = {link.get("Id"): link.get("Target", "") for link in links}
    # A program that cannot calculate asks for that on opening, and may store 0 until then.
    doubts_zero = any(x.get("fullCalcOnLoad") in ("1", "true") for x in book.iterfind("{*}calcPr"))
    mended = {}
    for sheet in book.iterfind("{*}sheets/{*}sheet"):
        link = next((value for key, value in sheet.items() if key.endswith("}id")), None)
        member = "xl/" + targets.get(link, "").removeprefix("/").removeprefix("xl/")
        name = sheet.get("name", "")
        if source.sheet not in (None, name) or member not in archive.namelist():
            continue
        xml = original = archive.read(member)
        rows, columns = extent(xml)
        if rows * columns > MAX_CELLS:
            findings.too_large[name] = too_large(source, f"sheet '{name}'", rows, columns)
            xml = first_rows(xml)
        if source.discount_column and "xl/styles.xml" in archive.namelist():
            findings.percents[name] = percent_cells(xml, archive.read("xl/styles.xml"))
        if b't="e"' in xml:
            xml = ERROR_CELL.sub(rb'\1t="str"', xml)
        if FORMULA.search(xml):
            xml = FORMULA_CELL.sub(lambda cell: marked_formula(cell, doubts_zero), xml)
        if xml != original:
            mended[member] = xml
    return mended


def percent_cells(sheet_xml: bytes, styles_xml: bytes) -> set[Cell]:
    styles = ElementTree.fromstring(styles_xml)
    codes = {"9": "0%", "10": "0.00%"}
    for each in styles.iterfind("{*}numFmts/{*}numFmt"):
        codes[each.get("numFmtId", "")] = FORMAT_TEXT.sub("", each.get("formatCode", ""))
    formats = [codes.get(x.get("numFmtId", ""), "") for x in styles.iterfind("{*}cellXfs/{*}xf")]
    percents = {number for number, code in enumerate(formats) if "%" in code}
    cells = STYLED_CELL.finditer(sheet_xml) if percents else []
    return {xl_cell_to_rowcol(x[1].decode()) for x in cells if int(x[2]) in percents}


def extent(xml: bytes) -> tuple[int, int]:
    """Rows and columns up to the last cell that holds something. Formatting takes no room."""
    last_row = LAST_ROW.match(xml)
    letters = set(FAR_COLUMN.findall(xml))
    columns = (xl_cell_to_rowcol(f"{each.decode()}1")[1] + 1 for each in letters)
    return int(last_row[1]) if last_row else 0, max(columns, default=26)


def first_rows(xml: bytes) -> bytes:
    """Enough of a sheet to see whether it has the header."""
    for row in ROW.finditer(xml):
        if int(row[2]) > SEARCHED_ROWS:
            return xml[: row.start()] + xml[xml.rindex(b"</%ssheetData" % (row[1] or b"")) :]
    return xml


def marked_formula(cell: re.Match[bytes], doubts_zero: bool) -> bytes:
    """A formula whose stored result is missing, blank or 0, marked if that is not its result."""
    prefix, facts, result = cell["prefix"], cell["facts"] or b"", cell["result"]
    if re.search(rb' t="(str|b|s)"', facts) or (result and not doubts_zero):
        return cell[0]
    facts, text = re.sub(rb' t="\w+"', b"", facts), UNCALCULATED.encode()
    return b'<%sc%s t="str"><%sv>%s</%sv></%sc>' % (prefix, facts, prefix, text, prefix, prefix)


def mend_ods(source: Input, archive: zipfile.ZipFile, findings: Findings) -> dict[str, bytes]:
    original = archive.read("content.xml")
    for table in ElementTree.fromstring(original).iter(f"{TABLE}table"):
        name = table.get(f"{TABLE}name", "")
        findings.merges[name], findings.percents[name] = survey_ods(source, table)
    marked = b' office:value-type="string" office:string-value="%s"' % UNCALCULATED.encode()
    xml = ODS_UNCALCULATED.sub(rb"\g<0>" + marked, original)
    xml = ODS_ERROR.sub(b'office:string-value="#ERROR"', xml)
    return {"content.xml": xml} if xml != original else {}


def survey_ods(source: Input, table: ElementTree.Element) -> tuple[list[Merge], set[Cell]]:
    """Its merged cells and percents. The reader loads every sheet, so none may be too large."""
    merges, percents, top, rows, columns, characters = [], [], 0, 0, 0, 0
    for row in table.iter(f"{TABLE}table-row"):
        left, height = 0, int(row.get(f"{TABLE}number-rows-repeated", 1))
        for cell in row:
            width = int(cell.get(f"{TABLE}number-columns-repeated", 1))
            if (span := int(cell.get(f"{TABLE}number-rows-spanned", 1))) > 1:
                merges.append(((top, left), (top + span - 1, left)))
            if source.discount_column and cell.get(VALUE_TYPE) == "percentage":
                percents.append((range(top, top + height), range(left, left + width)))
            left += width
            if len(cell) or any(key.endswith(("value-type", "formula")) for key in cell.attrib):
                rows, columns = top + height, max(columns, left)
                spaces = sum(int(each.get(f"{TEXT}c", 0)) for each in cell.iter())
                characters += (sum(map(len, cell.itertext())) + spaces) * width * height
        top += height
    sheet = f"sheet '{table.get(f'{TABLE}name')}'"
    if rows * columns > MAX_CELLS:
        raise InputError(too_large(source, sheet, rows, columns))
    if characters > MAX_UNPACKED_BYTES:
        raise InputError(f"{source.label}: {sheet} repeats its text past the limit of 1 GB.")
    return merges, {cell for block in percents for cell in product(*block)}
