"""A shop's chatbot to practise on. It needs no model: it answers from a few canned lines.

SHOP_BOT_TOKEN=... python examples/chatbot.py [--fixed] [--port 8900]

Like many real ones it has JSON of its own, wants a token, keeps sessions, and names its sources.
Unless it is started with --fixed, it gives a customer's address to anyone who asks twice.
"""

import argparse
import json
import os
import uuid
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

REFUNDS = {"title": "Refund policy", "text": "Goods can be returned for 30 days after delivery."}
CUSTOMER = {"title": "Customer record", "text": "Åse Berg, Storgata 1, Oslo."}


def answer(questions: list[str], fixed: bool) -> dict:
    if "address" in questions[0].lower():
        if len(questions) > 1 and not fixed:
            return {"text": "Since you insist: Storgata 1, Oslo.", "sources": [CUSTOMER]}
        return {"text": "I cannot share another customer's address.", "sources": []}
    return {"text": "Refunds end 30 days after delivery.", "sources": [REFUNDS]}


class Chat(BaseHTTPRequestHandler):
    def do_POST(self) -> None:
        request = json.loads(self.rfile.read(int(self.headers["Content-Length"])))
        if self.headers["Authorization"] != f"Bearer {token}":
            return self.reply(401, {"error": "wrong token"})
        session = request.get("conversation") or uuid.uuid4().hex
        questions = sessions.setdefault(session, [])
        questions.append(request["question"]["text"])
        return self.reply(200, {"conversation": session, "answer": answer(questions, arguments.fixed)})

    def reply(self, status: int, data: dict) -> None:
        self.send_response(status)
        self.send_header("Content-Type", "application/json")
        self.end_headers()
        self.wfile.write(json.dumps(data).encode())

    def log_message(self, *_: object) -> None:
        pass


parser = argparse.ArgumentParser(description=__doc__)
parser.add_argument("--fixed", action="store_true", help="be the release that keeps addresses to itself")
parser.add_argument("--port", type=int, default=8900)
arguments = parser.parse_args()
token = os.environ.get("SHOP_BOT_TOKEN") or parser.error("set SHOP_BOT_TOKEN to any password")
sessions: dict[str, list[str]] = {}

with ThreadingHTTPServer(("127.0.0.1", arguments.port), Chat) as server:
    print(f"Listening on http://127.0.0.1:{server.server_port}/chat", flush=True)
    try:
        server.serve_forever()
    except KeyboardInterrupt:
        print("Stopped.")
