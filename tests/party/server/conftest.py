import json
import threading
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from types import SimpleNamespace

import pytest


@pytest.fixture
def group():
    """A stand-in chat on loopback. It answers with `status`, once `is_awake` is set."""
    chat = SimpleNamespace(heard=[], status=200, is_awake=threading.Event())
    chat.is_awake.set()

    class Webhook(BaseHTTPRequestHandler):
        def do_POST(self):
            sent = json.loads(self.rfile.read(int(self.headers["Content-Length"])))
            if chat.status == 200:
                chat.heard.append(sent["message"])
            chat.is_awake.wait()
            self.send_response(chat.status)
            self.end_headers()

        def log_message(self, *args):
            pass

    with ThreadingHTTPServer(("127.0.0.1", 0), Webhook) as server:
        threading.Thread(target=server.serve_forever, args=[0.05], daemon=True).start()
        chat.address = f"json://127.0.0.1:{server.server_port}/secret-hook"
        yield chat
        chat.is_awake.set()
        server.shutdown()
