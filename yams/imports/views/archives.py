"""A whole group as one file, for another server. Any member may take it."""

import zlib
from collections.abc import Iterator

from flask import Blueprint, Response, render_template, stream_with_context

from yams.imports import archiving
from yams.web.incoming.forms import query
from yams.web.incoming.members import own_group

blueprint = Blueprint("archives", __name__, url_prefix="/group/<token:group_id>")


@blueprint.get("/archive")
def show(group_id: str) -> str:
    return render_template("groups/archive.html", group=own_group(group_id))


@blueprint.get("/archive.json")
def plain(group_id: str) -> Response:
    return _attachment(_pieces(group_id), "application/json", "archive.json")


@blueprint.get("/archive.json.gz")
def compressed(group_id: str) -> Response:
    return _attachment(_gzipped(_pieces(group_id)), "application/gzip", "archive.json.gz")


def _pieces(group_id: str) -> Iterator[bytes]:
    return archiving.pieces(own_group(group_id), with_sheets=query().text("sheets") != "0")


def _gzipped(pieces: Iterator[bytes]) -> Iterator[bytes]:
    packer = zlib.compressobj(wbits=31)
    yield from filter(None, map(packer.compress, pieces))
    yield packer.flush()


def _attachment(body: Iterator[bytes], mimetype: str, filename: str) -> Response:
    response = Response(stream_with_context(body), mimetype=mimetype)
    response.headers["Content-Disposition"] = f'attachment; filename="{filename}"'
    return response
