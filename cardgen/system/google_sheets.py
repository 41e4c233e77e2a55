"""Downloads a Google Sheet as xlsx. Nothing else in cardgen uses the network."""

from __future__ import annotations

import re
import ssl
from contextlib import closing
from http import HTTPStatus
from http.client import HTTPConnection, HTTPException, HTTPResponse, HTTPSConnection, IncompleteRead
from queue import Empty, SimpleQueue
from threading import Thread
from urllib.parse import urljoin

import certifi

from cardgen.diagnostics.errors import Fault
from cardgen.system import limits

_LINK = re.compile(
    r"(?:https?://)?docs\.google\.com(?:/a/[\w.-]+)?/spreadsheets(?:/u/\d+)?"
    r"/d/(?P<published>e/)?(?P<id>[\w-]{2,})(?:[/?#]\S*)?",
    re.ASCII,
)
_RESOURCE_KEY = re.compile(r"[?&](resourcekey=[\w-]+)", re.ASCII)  # older links need theirs
# Google answers an export with a redirect to a host such as doc-0k-aa-sheets.googleusercontent.com.
_ALLOWED = re.compile(r"https://(docs\.google\.com|[a-z0-9-]+\.googleusercontent\.com)(/[!-~]*)")
_SIGN_IN = re.compile(r"^https://accounts\.google\.com/|/ServiceLogin\b")
_REDIRECTS = (301, 302, 303, 307, 308)
_SHARE = 'under Share, set General access to "Anyone with the link", and let viewers download'
_AGAIN = "check your connection, and try again"


def export_url(link: str) -> str:
    """Only the sheet's id and key are taken from the link."""
    if not (found := _LINK.fullmatch(link.strip())):
        hint = "use Share, then Copy link; it starts https://docs.google.com/spreadsheets/d/"
        raise Fault("wrong-type", "this is not a link to a Google Sheet", hint)
    path = "e/{}/pub?output=xlsx" if found["published"] else "{}/export?format=xlsx"
    url = f"https://docs.google.com/spreadsheets/d/{path.format(found['id'])}"
    return "&".join([url, *_RESOURCE_KEY.findall(link)[:1]])


def host_and_path(url: str) -> tuple[str, str]:
    """Refuses all but HTTPS to Google's own hosts."""
    if _SIGN_IN.search(url):
        raise _refusal(HTTPStatus.UNAUTHORIZED)
    if not (found := _ALLOWED.fullmatch(url)):
        message = f'the download was sent on to "{url[:60]}", which is not Google\'s over HTTPS'
        raise _failure(message, "download the sheet as xlsx in a browser")
    return found[1], found[2]


def tls_context() -> ssl.SSLContext:
    context = ssl.create_default_context()
    context.load_verify_locations(certifi.where())  # python.org's macOS build trusts none itself
    return context


def connect(host: str) -> HTTPConnection:
    return HTTPSConnection(host, timeout=2 * limits.DOWNLOAD_SECONDS, context=tls_context())


def download(url: str) -> bytes:
    """In a thread, since no socket's timeout bounds a name look-up or an answer that trickles."""
    outcomes: SimpleQueue[bytes | Exception] = SimpleQueue()

    def work() -> None:
        try:
            outcomes.put(_follow(url))
        except Exception as error:
            outcomes.put(error)

    Thread(target=work, daemon=True).start()
    try:
        outcome = outcomes.get(timeout=limits.DOWNLOAD_SECONDS)
    except Empty:
        raise limits.exceeded("seconds to download a sheet", limits.DOWNLOAD_SECONDS) from None
    if isinstance(outcome, Exception):
        raise _explained(outcome)
    return outcome


def _follow(url: str) -> bytes:
    for _ in range(1 + limits.DOWNLOAD_REDIRECTS):
        host, path = host_and_path(url)
        with closing(connect(host)) as connection:
            connection.request("GET", path, headers={"User-Agent": "cardgen"})
            with connection.getresponse() as response:
                if response.status not in _REDIRECTS:
                    return _workbook(response)
                url = urljoin(url, response.getheader("Location", ""))
    raise limits.exceeded("redirects in a download", limits.DOWNLOAD_REDIRECTS)


def _workbook(response: HTTPResponse) -> bytes:
    if response.status != HTTPStatus.OK:
        raise _refusal(response.status)
    data = response.read(limits.DATA_FILE_BYTES + 1)
    if len(data) > limits.DATA_FILE_BYTES:
        raise limits.exceeded("bytes in a data file", limits.DATA_FILE_BYTES)
    if len(data) < int(response.getheader("Content-Length", "0")):
        raise IncompleteRead(data)  # which a read with a limit does not raise itself
    if not data.startswith(b"PK"):
        message = "Google sent something other than a workbook, such as a sign-in or error page"
        raise _failure(message, _SHARE)
    return data


def _refusal(status: int) -> Fault:
    if status in (HTTPStatus.UNAUTHORIZED, HTTPStatus.FORBIDDEN):
        return _failure("this sheet is private", _SHARE)
    if status in (HTTPStatus.NOT_FOUND, HTTPStatus.GONE):
        return _failure("Google has no sheet at this link", "copy the link again, under Share")
    return _failure(f"Google answered with error {status}", "try again later")


def _explained(error: Exception) -> Exception:
    if isinstance(error, ssl.SSLCertVerificationError):
        hint = "check this computer's clock, and whether the network wants you to sign in"
        return _failure(f"the server's certificate is not trusted: {error.verify_message}", hint)
    if isinstance(error, HTTPException | ConnectionResetError | ValueError):
        return _failure("the connection broke off before the sheet had arrived", _AGAIN)
    if isinstance(error, OSError):
        return _failure(f"Google could not be reached: {error.strerror or error}", _AGAIN)
    return error


def _failure(message: str, hint: str) -> Fault:
    return Fault("unreadable-file", message, hint)
