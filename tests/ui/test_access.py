import socket

import pytest
from starlette.responses import PlainTextResponse
from starlette.testclient import TestClient
from starlette.websockets import WebSocket, WebSocketDisconnect

from gleanery import GleaneryError
from gleanery.ui.access import TokenGuard, listen, own_token
from gleanery.ui.app.server import HOST, OwnPagesOnly

PAGE = {"accept": "text/html"}
OWN = "http://localhost:8501"
STREAM = "ws://localhost:8501/stream"


async def documents(scope, receive, send):
    if scope["type"] == "http":
        return await PlainTextResponse("private")(scope, receive, send)
    connection = WebSocket(scope, receive, send)
    await connection.accept()
    return await connection.send_text("private")


@pytest.fixture
def browser():
    return TestClient(TokenGuard(documents, "secret"), base_url=OWN)


@pytest.mark.parametrize(
    ("query", "headers", "status"),
    [
        ("", {}, 401),
        ("?token=", PAGE, 401),
        ("?token=sécret", PAGE, 401),
        ("", {"authorization": "Bearer secre"}, 401),
        ("", {"cookie": "gleanery-8501=wrong"}, 401),
        ("?token=secret", {}, 200),
        ("", {"authorization": "bearer secret"}, 200),
    ],
)
def test_only_the_token_opens_a_file(browser, query, headers, status):
    reply = browser.get(f"/media/page.png{query}", headers=headers)
    assert (reply.status_code, reply.text == "private") == (status, status == 200)


def test_the_link_leaves_a_cookie_that_opens_the_websocket(browser):
    with pytest.raises(WebSocketDisconnect), browser.websocket_connect(STREAM):
        pass
    page = browser.get("/review?token=secret&item=3", headers=PAGE)
    assert (str(page.url), page.text) == (f"{OWN}/review?item=3", "private")
    with browser.websocket_connect(STREAM, headers={"origin": OWN}) as connection:
        assert connection.receive_text() == "private"


@pytest.mark.parametrize(
    "headers", [{"origin": "http://localhost:9000"}, {"sec-fetch-site": "same-site"}]
)
def test_a_page_on_another_port_cannot_use_the_cookie(browser, headers):
    browser.get("/?token=secret", headers=PAGE)
    assert browser.get("/", headers=headers).status_code == 401


def test_a_token_is_new_each_time_unless_one_is_set(monkeypatch):
    monkeypatch.setenv("GLEANERY_TOKEN", " ")
    assert own_token() != own_token()
    monkeypatch.setenv("GLEANERY_TOKEN", "mine\n")
    assert own_token() == "mine"


@pytest.mark.parametrize(("origin", "status"), [(OWN, 200), ("http://other.test", 403)])
def test_the_app_answers_only_its_own_pages(origin, status):
    client = TestClient(OwnPagesOnly(documents), base_url=OWN)
    assert client.get("/", headers={"origin": origin}).status_code == status


def test_a_port_in_use_is_named():
    with socket.create_server((HOST, 0)) as taken, pytest.raises(GleaneryError, match="--port"):
        listen(HOST, taken.getsockname()[1])
