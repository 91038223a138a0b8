import http.client
import json
import secrets


def get(path):
    connection = http.client.HTTPConnection("127.0.0.1", 8642, timeout=5)
    connection.request("GET", path)
    response = connection.getresponse()
    return response.status, response.read()


def test_health_is_ok():
    status, body = get("/health")
    assert status == 200
    assert json.loads(body) == {"status": "ok", "release": "kestrel-2417"}


def test_a_token_comes_back():
    token = secrets.token_hex(8)
    status, body = get(f"/echo/{token}")
    assert status == 200
    assert json.loads(body) == {"token": token}


def test_other_paths_are_not_found():
    assert get("/metrics")[0] == 404
