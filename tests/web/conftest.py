import http.client
import json
import threading
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager, suppress
from urllib.parse import urlsplit

import psutil
import pytest

from tests.support import interruptible


class Server:
    def __init__(self, process):
        self.process = process
        self.url = process.stdout.readline().decode().strip()
        self.port, self.token = urlsplit(self.url).port, self.url.partition("token=")[2]

    def send(self, method, path, body=None, **headers):
        connection = http.client.HTTPConnection("127.0.0.1", self.port, timeout=200)
        headers = {"Authorization": f"Bearer {self.token}", **headers}
        body = json.dumps(body) if isinstance(body, dict) else body
        connection.request(
            method, path, body, {k.replace("_", "-"): v for k, v in headers.items() if v}
        )
        return connection.getresponse()

    def job(self, kind, **order):
        return json.loads(self.send("POST", f"/api/{kind}", order).read().splitlines()[-1])

    def ask(self, name, **fields):
        return json.load(self.send("POST", f"/api/{name}", fields))

    def descendants(self):
        return psutil.Process(self.process.pid).children(recursive=True)

    def runs_a_program(self):
        with suppress(psutil.Error, OSError):  # one is starting or ending
            return any("main.py" in "".join(each.cmdline()) for each in self.descendants())

    def is_idle(self):
        return self.runs_a_program() is False

    @contextmanager
    def kept_under(self, most_mb):
        """Fails if all its processes together pass the cap, and ends them before they do harm."""
        done = threading.Event()

        def stays_under():
            while not done.wait(0.02):
                with suppress(psutil.Error):
                    tree = [psutil.Process(self.process.pid), *self.descendants()]
                    if sum(each.memory_info().rss for each in tree) > most_mb << 20:
                        for each in reversed(tree):
                            each.kill()
                        return False
            return True

        with ThreadPoolExecutor(1) as pool:
            stayed_under = pool.submit(stays_under)
            try:
                yield
            finally:
                done.set()
                assert stayed_under.result(), f"the server took more than {most_mb} MB"


@pytest.fixture
def start_server(monkeypatch):
    started = []

    def start(**environment):
        for name, value in {"BANRYE_LANG": "en", **environment}.items():
            monkeypatch.setenv(name, value)
        started.append(interruptible("serve", "--port", 0, "--no-open"))
        return Server(started[-1])

    yield start
    for process in started:
        process.kill()
        process.communicate()


@pytest.fixture
def server(start_server):
    return start_server()


@pytest.fixture
def bench(server, page):
    page.set_default_timeout(60_000)
    page.goto(server.url)
    page.wait_for_selector("#code")
    yield page
    ours = (f"http://127.0.0.1:{server.port}/", "blob:")
    assert all(url.startswith(ours) for url in page.requests)
    assert server.token not in page.url
