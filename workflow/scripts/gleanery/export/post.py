"""Send an exported file to a URL."""

import os
from pathlib import Path
from urllib.parse import quote

import httpx
import tenacity

from gleanery.model.errors import GleaneryError
from gleanery.model.files import sha256_of
from gleanery.model.settings.export import ExportSettings

MEDIA_TYPES = {
    "csv": "text/csv; charset=utf-8",
    "jsonl": "application/x-ndjson",
    "parquet": "application/vnd.apache.parquet",
    "xlsx": "application/vnd.openxmlformats-officedocument.spreadsheetml.sheet",
}
TRIES = 4
TIMEOUT_SECONDS = 120


def post_file(path: Path, settings: ExportSettings) -> None:
    headers = {
        "Content-Type": MEDIA_TYPES[settings.format],
        "Content-Disposition": f"attachment; filename*=UTF-8''{quote(path.name)}",
        # Lets the receiver recognise a delivery that is repeated.
        "Idempotency-Key": f"{quote(path.stem)}-{sha256_of(path)}",
    }
    if variable := settings.key_variable:
        if not (token := os.environ.get(variable, "").strip()):
            raise GleaneryError(f"`export.key_variable` names {variable}, which is not set.")
        headers["Authorization"] = f"Bearer {token}"
    try:
        _post(path, settings.url, headers)
    except httpx.HTTPError as error:
        cause = type(error).__name__
        if isinstance(error, httpx.HTTPStatusError):
            cause = f"HTTP {error.response.status_code}"
        raise GleaneryError(
            f"{path.name} could not be posted to `export.url` ({cause}). The next run tries again."
        ) from None


def _may_pass(error: BaseException) -> bool:
    if isinstance(error, httpx.HTTPStatusError):
        return error.response.is_server_error or error.response.status_code == 429
    return isinstance(error, httpx.TransportError)


@tenacity.retry(
    retry=tenacity.retry_if_exception(_may_pass),
    stop=tenacity.stop_after_attempt(TRIES),
    wait=tenacity.wait_exponential(),
    reraise=True,
)
def _post(path: Path, url: str, headers: dict[str, str]) -> None:
    with path.open("rb") as body:
        httpx.post(url, content=body, headers=headers, timeout=TIMEOUT_SECONDS).raise_for_status()
