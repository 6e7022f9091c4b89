"""Firefox through its own Marionette protocol, since Playwright cannot drive Debian's build."""

import json
import socket
import subprocess

from tests.support import eventually

CONTROL, ENTER, TAB, END = "\ue009", "\ue006", "\ue004", "\ue010"
BACKSPACE, LEFT, UP, RELEASE = "\ue003", "\ue012", "\ue013", "\ue000"
PREFERENCES = {
    "marionette.port": 0,
    "network.dns.disabled": True,
}


class Firefox:
    def __init__(self, profile):
        lines = (f"user_pref({json.dumps(k)}, {json.dumps(v)});" for k, v in PREFERENCES.items())
        (profile / "user.js").write_text("\n".join(lines))
        command = ["firefox-esr", "--headless", "--marionette", "--no-remote", "--profile", profile]
        self._process = subprocess.Popen(
            command, stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL
        )
        port = profile / "MarionetteActivePort"
        assert eventually(lambda: port.exists() and port.read_text(), seconds=120)
        self._socket = socket.create_connection(("127.0.0.1", int(port.read_text())), timeout=120)
        self._stream = self._socket.makefile("rb")
        self._receive()
        self.call("NewSession")

    def close(self):
        self._socket.close()
        self._process.terminate()
        self._process.wait()

    def call(self, name, **arguments):
        message = json.dumps([0, 1, f"WebDriver:{name}", arguments]).encode()
        self._socket.sendall(b"%d:%s" % (len(message), message))
        _, _, error, result = self._receive()
        assert error is None, error
        return result.get("value")

    def read(self, selector, field="textContent"):
        script = f"return document.querySelector(arguments[0])?.{field} ?? ''"
        return self.call("ExecuteScript", script=script, args=[selector])

    def waits_for(self, selector, text):
        assert eventually(lambda: text in self.read(selector), seconds=90), self.read("main")

    def click(self, selector):
        self.call("ElementClick", id=self._element(selector))

    def type(self, selector, keys):
        self.call("ElementSendKeys", id=self._element(selector), text=keys)

    def _element(self, selector):
        assert eventually(lambda: self.read(selector, "tagName"), seconds=90)
        return next(iter(self.call("FindElement", using="css selector", value=selector).values()))

    def _receive(self):
        length = b"".join(iter(lambda: self._stream.read(1) or b":", b":"))
        return json.loads(self._stream.read(int(length)))
