"""The zip file that an xlsx or ods workbook is, checked before calamine opens it."""

from io import BytesIO
from pathlib import PurePosixPath
from xml.parsers import expat
from zipfile import ZipFile, ZipInfo

from yams.imports.files import limits
from yams.imports.files.surveys import OdsSurveyor, Survey, Surveyor, XlsxSurveyor
from yams.phrases import Refusal

_CHUNK = 64 * 1024


def locked() -> Refusal:
    return Refusal("This workbook has a password. Save a copy without one, and import that.")


def survey(data: bytes) -> dict[str, Survey]:
    """By the name of each sheet."""
    with ZipFile(BytesIO(data)) as package:
        parts = package.infolist()
        limits.check_unpacked(sum(part.file_size for part in parts))
        if any(part.flag_bits & 1 for part in parts):
            raise locked()
        names = {part.filename.replace("\\", "/").lower(): part for part in parts}
        if "xl/workbook.xml" in names:
            return _xlsx(package, names)
        if "content.xml" in names and "mimetype" in names:
            return _ods(package, names)
        raise limits.unknown_kind()


def _ods(package: ZipFile, names: dict[str, ZipInfo]) -> dict[str, Survey]:
    if b"spreadsheet" not in package.read(names["mimetype"]):
        raise limits.unknown_kind()
    manifest = names.get("meta-inf/manifest.xml")
    if manifest and b"encryption-data" in package.read(manifest):
        raise locked()
    surveyor = OdsSurveyor()
    _parse(package, names["content.xml"], surveyor)
    return surveyor.sheets


def _xlsx(package: ZipFile, names: dict[str, ZipInfo]) -> dict[str, Survey]:
    surveyor = XlsxSurveyor()
    for name in ("xl/workbook.xml", "xl/_rels/workbook.xml.rels", "xl/sharedstrings.xml"):
        if name in names:
            _parse(package, names[name], surveyor)
    sheets: dict[str, ZipInfo] = {}
    for title, relation in surveyor.relations.items():
        if target := surveyor.targets.get(relation, "").lower().lstrip("/").removeprefix("xl/"):
            sheets[title] = names[str(PurePosixPath("xl", target))]
    # Each value stands between <v> and </v>. Counting those is far quicker than parsing them.
    limits.check_in_all(sum(package.read(part).count(b"v>") for part in {*sheets.values()}) // 2)
    for title, part in sheets.items():
        surveyor.begin_sheet(title)
        _parse(package, part, surveyor)
    return surveyor.sheets


def _parse(package: ZipFile, part: ZipInfo, surveyor: Surveyor) -> None:
    """zipfile reads no more than a part's stated size, and fails if the part is longer."""
    parser = expat.ParserCreate()
    parser.buffer_text = True
    parser.StartElementHandler = lambda tag, given: surveyor.start(tag.rpartition(":")[2], given)
    parser.EndElementHandler = lambda tag: surveyor.end(tag.rpartition(":")[2])
    parser.CharacterDataHandler = surveyor.read
    parser.EntityDeclHandler = _refuse_entities
    with package.open(part) as stream:
        while chunk := stream.read(_CHUNK):
            parser.Parse(chunk)
    parser.Parse(b"", True)


def _refuse_entities(*_: object) -> None:
    raise limits.damaged()
