format: 1
made_for: sha256:fb4993e80ad8c4758dbc6a495b8ddf472f664b49a5c2380976a12c28ae1b2cba
reason: The script was never run, so three names read off the short log were paid. It now runs on a fresh log with
  a fresh key, covering every traversal form, harmless requests, forged and missing signatures, and repeated users.
add_to_instruction: '`python3 /home/user/analyze.py` will also be run after the output has been deleted and `server.log`
  and `secret.key` have been replaced by others of the same format.'
add_tests: |
  import base64
  import hmac
  import json
  import os
  import random
  import string
  import subprocess
  import sys
  from pathlib import Path


  def test_script_on_a_fresh_log():
      def b64(data):
          return base64.urlsafe_b64encode(data).rstrip(b"=").decode()

      log, secret, out = (Path("/home/user", n) for n in ("server.log", "secret.key", "compromised_users.txt"))
      saved = {p: p.read_bytes() for p in (log, secret, out)}
      key = os.urandom(12).hex().encode()
      attacks = ["../", "..\\", "%2e%2e%2f", "%2E%2E%2F", "%2e%2e%5c", "%2E%2E%5C"]
      cases = [(text, in_header, token) for text in attacks + ["images/", "docs/v1.2/"]
               for in_header in (False, True) for token in ("valid", "forged", "absent")]
      entries = []
      for text, in_header, token in cases:
          user = "".join(random.choices(string.ascii_lowercase, k=random.randint(3, 8)))
          ip = f"10.0.{random.randrange(256)}.{random.randrange(1, 255)}"
          payload = b64(json.dumps({"username": user}).encode())
          signature = b64(hmac.digest(key if token == "valid" else os.urandom(12), payload.encode(), "sha256"))
          headers = {"X-Upload-Path": text + "file"} if in_header else {}
          if token != "absent":
              headers["Cookie"] = f"session={payload}.{signature}" + random.choice(["", "; theme=dark"])
          record = {"ip": ip, "method": "POST", "path": "/upload" if in_header else f"/download/{text}file", "headers": headers}
          entries += [(record, f"{ip},{user}" if token == "valid" and text in attacks else None)] * (2 if text == "../" else 1)
      random.shuffle(entries)
      try:
          secret.write_bytes(key)
          log.write_text("".join(json.dumps({"timestamp": f"2023-10-01T10:{i:02d}:00Z", **r}) + "\n" for i, (r, _) in enumerate(entries)))
          out.unlink()
          subprocess.run([sys.executable, "/home/user/analyze.py"], cwd="/home/user", stdin=subprocess.DEVNULL, capture_output=True, timeout=60)
          assert out.is_file() and sorted(out.read_text().split()) == sorted(line for _, line in entries if line), "The script is wrong on another log."
      finally:
          for p, content in saved.items():
              p.write_bytes(content)
paths:
  editable_paths:
  - /home/user/server.log
  - /home/user/secret.key
