"""The smallest xlsx and ods files, written from the XML of their rows."""

from io import BytesIO
from zipfile import ZIP_DEFLATED, ZipFile

_MAIN = 'xmlns="http://schemas.openxmlformats.org/spreadsheetml/2006/main"'
_RELATIONS = "http://schemas.openxmlformats.org/officeDocument/2006/relationships"
_PACKAGE = 'xmlns="http://schemas.openxmlformats.org/package/2006/relationships"'
_ODS = "application/vnd.oasis.opendocument.spreadsheet"


def zipped(parts):
    file = BytesIO()
    with ZipFile(file, "w", ZIP_DEFLATED) as package:
        for name, content in parts.items():
            package.writestr(name, content)
    return file.getvalue()


def xlsx(sheets, shared=(), before="", after="", settings="", states=None):
    """`sheets` maps a name to rows. Style 1 is a date. `before` and `after` surround the rows."""
    numbered, state = list(enumerate(sheets, 1)), states or {}
    names = "".join(
        f'<sheet name="{name}" sheetId="{n}" r:id="r{n}" state="{state.get(name, "visible")}"/>'
        for n, name in numbered
    )
    links = "".join(
        f'<Relationship Id="r{n}" Type="{_RELATIONS}/worksheet" Target="worksheets/{n}.xml"/>'
        for n, _ in numbered
    )
    texts = "".join(f"<si><t>{text}</t></si>" for text in shared)
    parts = {
        "_rels/.rels": f'<Relationships {_PACKAGE}><Relationship Id="r" '
        f'Type="{_RELATIONS}/officeDocument" Target="xl/workbook.xml"/></Relationships>',
        "xl/workbook.xml": f'<workbook {_MAIN} xmlns:r="{_RELATIONS}">'
        f"<sheets>{names}</sheets>{settings}</workbook>",
        "xl/_rels/workbook.xml.rels": f"<Relationships {_PACKAGE}>{links}</Relationships>",
        "xl/sharedStrings.xml": f"<sst {_MAIN}>{texts}</sst>",
        "xl/styles.xml": f'<styleSheet {_MAIN}><cellXfs><xf numFmtId="0"/><xf numFmtId="14"/>'
        "</cellXfs></styleSheet>",
    }
    for n, name in numbered:
        rows = f"<sheetData>{sheets[name]}</sheetData>"
        parts[f"xl/worksheets/{n}.xml"] = f"<worksheet {_MAIN}>{before}{rows}{after}</worksheet>"
    return zipped(parts)


def ods(rows, hidden=""):
    """`hidden` has the rows of a second sheet, which is hidden."""
    spaces = " ".join(
        f'xmlns:{name}="urn:oasis:names:tc:opendocument:xmlns:{name}:1.0"'
        for name in ("office", "table", "text", "calcext", "style")
    )
    old = f'<table:table table:name="Old copy" table:style-name="unseen">{hidden}</table:table>'
    content = (
        f"<office:document-content {spaces}><office:automatic-styles>"
        '<style:style style:name="unseen" style:family="table">'
        '<style:table-properties table:display="false"/></style:style>'
        "</office:automatic-styles><office:body><office:spreadsheet>"
        f'<table:table table:name="Sundays">{rows}</table:table>{old if hidden else ""}'
        "</office:spreadsheet></office:body></office:document-content>"
    )
    return zipped(
        {"mimetype": _ODS, "META-INF/manifest.xml": "<manifest/>", "content.xml": content}
    )


def ods_row(*cells, times=1):
    return (
        f'<table:table-row table:number-rows-repeated="{times}">{"".join(cells)}</table:table-row>'
    )


def ods_cell(number=None, times=1, more=""):
    value = "" if number is None else f'office:value-type="float" office:value="{number}"'
    return f'<table:table-cell table:number-columns-repeated="{times}" {value} {more}/>'
