"""A loopback web server whose links behave as real ones do. Each method returns the link."""

import threading
import time
from collections import defaultdict
from contextlib import suppress
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from urllib.parse import unquote

LOGIN_PAGE = b"<!DOCTYPE html><html><body><form>Bitte melden Sie sich an</form></body></html>"


class _Handler(BaseHTTPRequestHandler):
    def do_GET(self):
        links, path = self.server.links, unquote(self.path)
        links.requests[path].append(time.monotonic())
        with suppress(ConnectionError):
            links.routes.get(path, lambda request: request.reply(404))(self)

    def reply(self, status, body=b"", headers=None):
        self.send_response(status)
        for name, value in ({"Content-Length": len(body)} | (headers or {})).items():
            if value is not None:
                self.send_header(name, str(value))
        self.end_headers()
        self.wfile.write(body)

    def log_message(self, *_):
        pass


class LinkServer:
    def __init__(self):
        self.routes = {}
        self.requests = defaultdict(list)  # By path, when it was asked for.
        self.closed = threading.Event()
        self._server = ThreadingHTTPServer(("127.0.0.1", 0), _Handler)
        self._server.links = self

    def __enter__(self):
        threading.Thread(target=self._server.serve_forever, args=[0.01], daemon=True).start()
        return self

    def __exit__(self, *_):
        self.closed.set()
        self._server.shutdown()
        self._server.server_close()

    def url(self, path):
        return f"http://127.0.0.1:{self._server.server_port}{path}"

    def route(self, path, answer):
        self.routes[path] = answer
        return self.url(path)

    def serve(self, path, body, status=200, headers=None):
        return self.route(path, lambda request: request.reply(status, body, headers))

    def dead(self, path):
        return self.serve(path, b"", 404)

    def login(self, path):
        return self.serve(path, LOGIN_PAGE, headers={"Content-Type": "text/html"})

    def redirect(self, path, to):
        return self.serve(path, b"", 302, {"Location": to})

    def oversized(self, path):
        """Announces 600 MB."""
        return self.serve(path, b"%PDF-1.7\n", headers={"Content-Length": 600_000_000})

    def endless(self, path, chunk=b"0" * 65536, pause=0):
        """Announces no size and never ends."""

        def answer(request):
            request.reply(200, b"%PDF-1.7\n", {"Content-Length": None})
            while not self.closed.wait(pause):
                request.wfile.write(chunk)

        return self.route(path, answer)

    def slow(self, path, body, seconds=0.3):
        def answer(request):
            time.sleep(seconds)
            request.reply(200, body)

        return self.route(path, answer)

    def stalled(self, path):
        """Never answers."""
        return self.route(path, lambda _: self.closed.wait())

    def busy(self, path, body, retry_after=1):
        """Turns the first request away."""

        def answer(request):
            if len(self.requests[path]) == 1:
                request.reply(429, headers={"Retry-After": retry_after})
            else:
                request.reply(200, body)

        return self.route(path, answer)
