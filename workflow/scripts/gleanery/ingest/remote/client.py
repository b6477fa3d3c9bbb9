"""One download over HTTP: redirects, time limits and retries."""

import threading
import time
from collections.abc import Iterator
from datetime import UTC, datetime
from email.utils import parsedate_to_datetime
from http import HTTPStatus

import httpx
from tenacity import Retrying, retry_if_exception_type, stop_after_attempt, wait_exponential

from gleanery.ingest.links import canonical, is_web_link
from gleanery.ingest.remote.hosts import Host
from gleanery.ingest.remote.store import DownloadError, Downloads, require_size_within
from gleanery.model.settings.ingest import IngestSettings

HEADERS = {
    "User-Agent": "gleanery (document downloader)",
    "Accept": "application/pdf, */*;q=0.5",
    "Accept-Encoding": "identity",
}
MOST_REDIRECTS = 10
FIRST_BACKOFF_SECONDS = 0.5
LONGEST_WAIT_SECONDS = 120
# A server that drips bytes is never silent, and would hold a run for days.
SLOWEST_BYTES_PER_SECOND = 5000
PASSING_STATUSES = {408, 425, 429, 500, 502, 503, 504}


class PassingError(DownloadError):
    """A failure that another attempt may not meet."""


class Client:
    """Shared by the threads of one run."""

    def __init__(self, downloads: Downloads, settings: IngestSettings) -> None:
        self._downloads = downloads
        self._settings = settings
        self._stop = threading.Event()
        self._hosts: dict[bytes, Host] = {}
        self._http = httpx.Client(
            headers=HEADERS,
            timeout=settings.timeout_seconds,
            limits=httpx.Limits(max_connections=None),
        )

    def close(self) -> None:
        """Also ends the downloads under way, so that Ctrl-C does not wait for them."""
        self._stop.set()
        self._http.close()

    def download(self, link: str) -> None:
        """Put the link's document into the store, or raise `DownloadError`."""
        retrying = Retrying(
            retry=retry_if_exception_type(PassingError),
            stop=stop_after_attempt(self._settings.retries + 1),
            wait=wait_exponential(FIRST_BACKOFF_SECONDS, max=LONGEST_WAIT_SECONDS),
            sleep=self._sleep,
            reraise=True,
        )
        retrying(self._follow, link)

    def _sleep(self, seconds: float) -> None:
        self._stop.wait(seconds)

    def _follow(self, link: str) -> None:
        url = link
        for _ in range(MOST_REDIRECTS + 1):
            if not is_web_link(url):
                raise DownloadError("only http and https links are followed", "rejected")
            try:
                target = self._request(httpx.URL(url), canonical(link))
            except (httpx.InvalidURL, httpx.UnsupportedProtocol, ValueError) as error:
                raise DownloadError("not a valid link", "rejected") from error
            if target is None:
                return
            url = target
        raise DownloadError(f"more than {MOST_REDIRECTS} redirects")

    def _request(self, url: httpx.URL, name: str) -> str | None:
        """Store the reply under `name`, or return where it redirects to."""
        fresh = Host(self._settings.connections_per_host, self._stop)
        host = self._hosts.setdefault(url.netloc, fresh)
        try:
            with host.turn(), self._http.stream("GET", url) as response:
                host.note_answer()
                if response.has_redirect_location:
                    return str(url.join(response.headers["Location"]))
                self._require_document(response, host)
                self._downloads.add(name, self._body(response), self._settings.download_mb)
                return None
        except (httpx.ConnectError, httpx.ConnectTimeout, httpx.ProxyError) as error:
            reason = f"no connection to {url.host}: {error}"
            host.note_no_connection(reason)
            raise PassingError(reason) from error
        except httpx.TimeoutException as error:
            seconds = self._settings.timeout_seconds
            reason = f"timed out: no answer for {seconds:g} seconds (ingest.timeout_seconds)"
            raise PassingError(reason) from error
        except (httpx.NetworkError, httpx.ProtocolError, httpx.DecodingError) as error:
            raise PassingError("the connection broke before the file was complete") from error

    def _require_document(self, response: httpx.Response, host: Host) -> None:
        status = response.status_code
        reason = f"HTTP {status} {httpx.codes.get_reason_phrase(status)}".strip()
        if status == HTTPStatus.UNAUTHORIZED:
            raise DownloadError(f"the server asks for a login ({reason})", "rejected")
        if status in PASSING_STATUSES:
            wait = retry_after_seconds(response.headers.get("Retry-After", ""))
            if wait > LONGEST_WAIT_SECONDS:
                raise DownloadError(f"{reason}; the server asks to come back later")
            host.pause(wait)
            raise PassingError(reason)
        if not response.is_success or status == HTTPStatus.PARTIAL_CONTENT:
            raise DownloadError(reason)
        if (length := response.headers.get("Content-Length", "")).isdecimal():
            require_size_within(int(length), self._settings.download_mb)

    def _body(self, response: httpx.Response) -> Iterator[bytes]:
        deadline = time.monotonic() + self._settings.timeout_seconds
        for chunk in response.iter_bytes():
            deadline += len(chunk) / SLOWEST_BYTES_PER_SECOND
            if self._stop.is_set():
                raise DownloadError("the download was interrupted")
            if time.monotonic() > deadline:
                raise DownloadError("timed out: the server sends too slowly")
            yield chunk


def retry_after_seconds(header: str) -> float:
    """The header holds seconds or a date; anything else asks for no wait."""
    if header.isdecimal():
        return float(header)
    try:
        until = parsedate_to_datetime(header)
    except ValueError:
        return 0
    return max(0, (until.replace(tzinfo=until.tzinfo or UTC) - datetime.now(UTC)).total_seconds())
