"""Read SHACL shapes and ontologies from files and URLs."""

import hashlib
from collections.abc import Iterable
from pathlib import Path
from urllib.parse import urlsplit

import httpx
from rdflib import Graph
from rdflib.util import guess_format

from gleanery.model.errors import GleaneryError
from gleanery.model.files import replacing

MAX_DOWNLOAD_MB = 200
TIMEOUT_SECONDS = 60
# JSON-LD is not among them, since its contexts make the parser fetch further URLs.
FORMATS = ("turtle", "xml", "nt", "n3")


def read_rdf(locations: Iterable[str], store: Path) -> Graph:
    """One graph of all. A URL is fetched once and kept in `store`."""
    graph = Graph(bind_namespaces="core")
    for location in locations:
        is_url = "://" in location
        path = _stored(location, store) if is_url else Path(location)
        syntax = guess_format(path.name)
        try:
            graph.parse(
                data=path.read_bytes().removeprefix(b"\xef\xbb\xbf"),
                format=syntax if syntax in FORMATS else "turtle",
                publicID=location if is_url else path.absolute().as_uri(),
            )
        except OSError as error:
            raise GleaneryError(f"{location} cannot be read: {error.strerror}.") from error
        except Exception as error:  # Each of rdflib's parsers has errors of its own.
            if is_url:
                path.unlink()
            detail = " ".join(str(error).split())[:200]
            raise GleaneryError(f"{location} is not Turtle or RDF/XML: {detail}") from error
    return graph


def _stored(url: str, store: Path) -> Path:
    name = hashlib.sha256(url.encode()).hexdigest()[:16]
    path = store / "shapes" / f"{name}{Path(urlsplit(url).path).suffix[:8]}"
    if not path.exists():
        try:
            _download(url, path)
        except (httpx.HTTPError, httpx.InvalidURL) as error:
            raise GleaneryError(f"{url} cannot be fetched: {error}") from error
    return path


def _download(url: str, path: Path) -> None:
    with (
        httpx.stream(
            "GET",
            url,
            headers={"Accept": "text/turtle, */*;q=0.5"},
            follow_redirects=True,
            timeout=TIMEOUT_SECONDS,
        ) as response,
        replacing(path) as partial,
        partial.open("wb") as file,
    ):
        if not response.is_success:
            raise GleaneryError(f"{url} cannot be fetched: HTTP {response.status_code}.")
        for chunk in response.iter_bytes():
            file.write(chunk)
            if file.tell() > MAX_DOWNLOAD_MB * 1e6:
                raise GleaneryError(f"{url} is larger than {MAX_DOWNLOAD_MB} MB.")
