"""Serves the page, its updates and the game's renders, to this computer's own browser only."""

from __future__ import annotations

import errno
import json
import re
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from http import HTTPStatus
from http.server import BaseHTTPRequestHandler
from pathlib import Path
from socketserver import ThreadingTCPServer
from threading import Thread
from typing import Any
from urllib.parse import unquote

from cardgen.diagnostics.errors import UsageError
from cardgen.preview.check_run import failure_message
from cardgen.preview.renders import SIDES, Renders
from cardgen.preview.state import PreviewState

_ADDRESS = "127.0.0.1"
_LOCAL_HOST = re.compile(r"(127\.0\.0\.1|localhost|\[::1\])(:[0-9]{1,5})?", re.IGNORECASE)
_RENDER = re.compile(r"/render/([0-9a-f]+-[0-9]+)/([0-9]{1,4})")
_MILLIMETRES = r"(-?[0-9]{1,5}(?:\.[0-9]{1,3})?)"
_ELEMENTS = re.compile(rf"/elements/([^/]+)/([^/]+)/{_MILLIMETRES},{_MILLIMETRES}")
_MEDIA_TYPES = {
    ".html": "text/html; charset=utf-8",
    ".css": "text/css; charset=utf-8",
    ".js": "text/javascript; charset=utf-8",
    ".svg": "image/svg+xml",
}
_GUARDS = {
    "Content-Security-Policy": (
        "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self'; "
        "connect-src 'self'; base-uri 'none'; form-action 'none'; frame-ancestors 'none'"
    ),
    "Cross-Origin-Resource-Policy": "same-origin",
    "Referrer-Policy": "no-referrer",
    "X-Content-Type-Options": "nosniff",
}
_HEARTBEAT = 15.0  # seconds; writing is the only way to learn that a page has gone


class _Server(ThreadingTCPServer):
    daemon_threads = True
    request_queue_size = 64
    allow_reuse_address = sys.platform != "win32"  # there it would share a port that is in use

    def __init__(self, state: PreviewState, port: int) -> None:
        self.state, self.renders, self.assets = state, Renders(), _assets()
        super().__init__((_ADDRESS, port), _Handler)

    def handle_error(self, request: Any, client_address: Any) -> None:
        if not isinstance(sys.exception(), ConnectionError | TimeoutError):
            super().handle_error(request, client_address)


def _assets() -> dict[str, tuple[str, bytes]]:
    """Read once, so that no request ever leads to a file."""
    files = (p for p in Path(__file__).with_name("page").iterdir() if p.suffix in _MEDIA_TYPES)
    assets = {f"/{path.name}": (_MEDIA_TYPES[path.suffix], path.read_bytes()) for path in files}
    return assets | {"/": assets["/index.html"]}


class _Handler(BaseHTTPRequestHandler):
    server: _Server
    protocol_version = "HTTP/1.1"
    disable_nagle_algorithm = True

    def do_GET(self) -> None:
        path = self.path.partition("?")[0]
        if not self._is_from_own_page():
            self._refuse(HTTPStatus.FORBIDDEN, "Type the address that cardgen printed.")
        elif path in self.server.assets:
            self._send(HTTPStatus.OK, *self.server.assets[path])
        elif path == "/updates":
            self._stream_updates()
        elif render := _RENDER.fullmatch(path):
            self._send_render(render[1], int(render[2]))
        elif asked := _ELEMENTS.fullmatch(path):
            self._send_elements(*map(unquote, asked.groups()))
        else:
            self._refuse(HTTPStatus.NOT_FOUND, "There is nothing here.")

    def version_string(self) -> str:
        return "cardgen"

    def log_message(self, format: str, *args: Any) -> None:
        """The terminal stays quiet."""

    def _is_from_own_page(self) -> bool:
        """Another site may point a name of its own at 127.0.0.1, or embed this address."""
        hosts = self.headers.get_all("Host", [])
        return (
            len(hosts) == 1
            and _LOCAL_HOST.fullmatch(hosts[0]) is not None
            and self.headers.get("Origin") in (None, f"http://{hosts[0]}")
            and self.headers.get("Sec-Fetch-Site") in (None, "none", "same-origin")
        )

    def _send_render(self, address: str, side: int) -> None:
        picture = self.server.state.picture(address)
        if picture is None or side not in SIDES:
            self._refuse(HTTPStatus.NOT_FOUND, "There is no such picture.")
            return
        try:
            render, is_whole = self.server.renders.get(picture, side)
        except Exception as error:  # the page shows the message in the picture's place
            self._refuse(HTTPStatus.INTERNAL_SERVER_ERROR, failure_message(error))
        else:
            self._send(
                HTTPStatus.OK,
                "image/jpeg",
                render,
                "private, max-age=3600" if is_whole else "no-store",
            )

    def _send_elements(self, section: str, tile: str, x: str, y: str) -> None:
        try:
            found = self.server.state.elements(section, tile, float(x), float(y))
        except Exception as error:  # such as a font that was removed a moment ago
            self._refuse(HTTPStatus.INTERNAL_SERVER_ERROR, failure_message(error))
        else:
            self._send(HTTPStatus.OK, "application/json", json.dumps(found).encode())

    def _stream_updates(self) -> None:
        self._begin(HTTPStatus.OK, "text/event-stream", "no-store", Connection="close")
        self.wfile.write(b"retry: 500\n\n")
        for update in self.server.state.updates(_HEARTBEAT):
            line = f"data: {json.dumps(update, separators=(',', ':'))}" if update else ":"
            self.wfile.write(f"{line}\n\n".encode())

    def _refuse(self, status: HTTPStatus, why: str) -> None:
        self.close_connection = True
        self._send(status, "text/plain; charset=utf-8", why.encode(errors="replace"))

    def _send(self, status: int, media_type: str, body: bytes, caching: str = "no-store") -> None:
        self._begin(status, media_type, caching, **{"Content-Length": str(len(body))})
        self.wfile.write(body)

    def _begin(self, status: int, media_type: str, caching: str, **more: str) -> None:
        self.send_response(status)
        headers = {"Content-Type": media_type, "Cache-Control": caching, **_GUARDS, **more}
        if self.close_connection:
            headers["Connection"] = "close"
        for name, value in headers.items():
            self.send_header(name, value)
        self.end_headers()


@contextmanager
def serving(state: PreviewState, port: int) -> Iterator[str]:
    """Gives the page's address. Port 0 is any free one."""
    try:
        server = _Server(state, port)
    except OSError as error:
        is_taken = error.errno == errno.EADDRINUSE
        why = "is in use, perhaps by another preview" if is_taken else f"cannot be used ({error})"
        advice = "choose another with --port N, or any free one with --port 0"
        raise UsageError(f"port {port} {why}; {advice}") from None
    with server:
        Thread(target=server.serve_forever, args=(0.1,), daemon=True).start()
        try:
            yield f"http://{_ADDRESS}:{server.server_address[1]}/"
        finally:
            server.shutdown()
            state.close()
