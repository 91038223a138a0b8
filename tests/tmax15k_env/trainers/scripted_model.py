"""OpenAI's chat and responses APIs on loopback. The model `solver` runs the solution, and no other does."""

import base64
import contextlib
import json
import threading
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer


def chat(request, command):
    is_first = all(message["role"] != "assistant" for message in request["messages"])
    message = {"role": "assistant", "content": "Done."}
    if not request.get("tools"):
        # Terminus types into a terminal, and asks twice whether the task is complete.
        typed = f"base64 -d <<<{base64.b64encode(command.encode()).decode()} | bash\n"
        keys = [{"keystrokes": typed, "duration": 5}] if is_first else []
        message["content"] = json.dumps(
            {"analysis": "", "plan": "", "commands": keys, "task_complete": not is_first}
        )
    elif is_first:
        function = {"name": "bash", "arguments": json.dumps({"command": command})}
        message["tool_calls"] = [{"id": "call_1", "type": "function", "function": function}]
    choice = {
        "index": 0,
        "finish_reason": "tool_calls" if "tool_calls" in message else "stop",
        "message": message,
    }
    usage = {"prompt_tokens": 5, "completion_tokens": 5, "total_tokens": 10}
    reply = {"id": "1", "object": "chat.completion", "created": 0, "model": request["model"]}
    return "application/json", json.dumps(reply | {"choices": [choice], "usage": usage})


def responses(request, command):
    item = {
        "type": "message",
        "role": "assistant",
        "id": "m",
        "content": [{"type": "output_text", "text": "Done."}],
    }
    if all(given.get("type") != "function_call_output" for given in request["input"]):
        arguments = json.dumps({"cmd": command, "yield_time_ms": 30_000})
        item = {"type": "function_call", "call_id": "call_1", "name": "exec_command", "arguments": arguments}
    events = [
        {"type": "response.created", "response": {"id": "r"}},
        {"type": "response.output_item.done", "item": item},
        {"type": "response.completed", "response": {"id": "r"}},
    ]
    return "text/event-stream", "".join(f"event: {e['type']}\ndata: {json.dumps(e)}\n\n" for e in events)


@contextlib.contextmanager
def scripted_model(solution):
    """Gives its base URL."""

    class Handler(BaseHTTPRequestHandler):
        def do_POST(self):
            request = json.loads(self.rfile.read(int(self.headers["content-length"])))
            answer = responses if self.path.endswith("/responses") else chat
            kind, body = answer(request, solution if request["model"].endswith("solver") else "ls")
            self.send_response(200)
            self.send_header("content-type", kind)
            self.end_headers()
            self.wfile.write(body.encode())

        def log_message(self, *_):
            pass

    with ThreadingHTTPServer(("127.0.0.1", 0), Handler) as server:
        threading.Thread(target=server.serve_forever, daemon=True).start()
        yield f"http://127.0.0.1:{server.server_port}/v1"
        server.shutdown()
