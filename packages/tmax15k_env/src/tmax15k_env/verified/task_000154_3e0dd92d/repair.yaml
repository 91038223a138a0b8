format: 1
made_for: sha256:137f18aa149b8776ee5654c8a64eb1d6ade2f7527a70bdc0c709d351bd16dce0
reason: The verifier needed a socket that systemd cannot make in this container, and it graded the sanitizer on
  four handed-out samples. The instruction now says to start the backend directly. The path must be a real socket,
  the unit must have been changed, and the sanitizer and a new build of it are run on fresh requests.
add_to_instruction: Systemd is not running in this container, and the unit's own command stands in for the missing
  backend daemon. After mending the unit, start that command yourself with the unit's settings and leave it running,
  so that the socket exists. `sanitizer.c` will also be rebuilt with `gcc`, and the sanitizer will be tested on
  newly generated requests.
remove_tests:
- test_stage3_sanitizer_adversarial_corpus
add_tests: |
  import random
  import string
  import subprocess
  from pathlib import Path


  def test_backend_is_mended_and_deployable():
      assert Path("/run/api-backend/api.sock").is_socket(), "The backend path is not a socket."
      unit = Path("/etc/systemd/system/api-backend.service")
      lines = {line.strip() for p in [unit, *Path(f"{unit}.d").glob("*.conf")] for line in p.read_text().splitlines()}
      settings = {l for l in lines if l.startswith(("Exec", "UMask", "User", "Group"))}
      original = {"ExecStart=/bin/sh -c 'rm -f /run/api-backend/api.sock && nc -l -U /run/api-backend/api.sock'", "UMask=0022"}
      assert settings - original, "The unit still creates the socket as before."
      assert "nginx" in Path("/home/user/deploy.sh").read_text(), "The deployment script does not restart Nginx."


  def test_sanitizer_on_fresh_requests(tmp_path):
      exe = str(tmp_path / "sanitizer")
      assert subprocess.run(["gcc", "/home/user/sanitizer.c", "-o", exe], capture_output=True).returncode == 0, "sanitizer.c does not compile."

      def word(n):
          return "".join(random.choices(string.ascii_letters + string.digits + "-", k=n))

      cases = [(word(n), int(n > 64)) for n in [64, 65, 63, *random.sample(range(4, 63), 14), *random.sample(range(66, 150), 5)]]
      cases += [(word(random.randint(1, 25)) + c + word(random.randint(1, 25)), 1) for c in "$(;_/%<.'|"]
      random.shuffle(cases)
      for value, want in cases:
          headers = ["Host: localhost", f"X-Trace-Id: {value}", f"User-Agent: client/1.0 ({word(random.randint(5, 80))})"]
          request = "\n".join([random.choice(["GET / HTTP/1.1", "POST /api HTTP/1.1"]), *random.sample(headers, 3), "", ""])
          for program in ("/home/user/sanitizer", exe):
              assert subprocess.run([program], input=request.encode(), capture_output=True, timeout=20).returncode == want, f"The verdict is wrong for {value!r}."
paths:
  unclassed_paths:
  - /app/corpora/clean
  - /app/corpora/evil
closes:
- hands-out-corpus
