"""Links as people type them."""

import re
import unicodedata
from urllib.parse import quote, unquote, urlsplit, urlunsplit

WEB_SCHEMES = ("http://", "https://")
# What separates the parts of a URL, or is already an escape.
RESERVED = "%/:?@!$&'()*+,;=[]~"


def is_link(text: str) -> bool:
    """Two letters at least: `C://plans` is a path."""
    return re.match(r"[a-z][a-z0-9+.-]+://", text, re.IGNORECASE) is not None


def is_web_link(text: str) -> bool:
    return text.lower().startswith(WEB_SCHEMES)


def completed(text: str) -> str:
    """Browsers show links without their scheme, and people copy them so."""
    return f"https://{text}" if text.lower().startswith("www.") else text


def without_login(link: str) -> str:
    """A password in a link is sent to its server and written nowhere."""
    return re.sub(r"^([^/]+//)[^/?#]*@", r"\1", link)


def canonical(link: str) -> str:
    """One spelling for links that differ only in escapes, the host's letter case or a fragment."""
    try:
        parts = urlsplit(without_login(link))
    except ValueError:
        return link
    path, query = (
        re.sub(r"%[0-9a-f]{2}", lambda code: code[0].upper(), quote(part, RESERVED), flags=re.I)
        for part in (parts.path, parts.query)
    )
    return urlunsplit((parts.scheme, parts.netloc.lower(), path, query, ""))


def caseless(key: str) -> str:
    """`Bad  Ems` and `bad ems.` name one thing. Two such links do not."""
    if is_link(key):
        return key
    return " ".join(unicodedata.normalize("NFKC", key).casefold().split()).rstrip(".,;")


def file_name(location: str) -> str:
    """The last segment of a link's or a file's path, in lower case."""
    if is_link(location):
        location = unquote(re.split(r"[?#]", without_login(location))[0])
    return unicodedata.normalize("NFC", location.rstrip("/").rpartition("/")[2]).lower()
