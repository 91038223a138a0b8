format: 1
made_for: sha256:a61e74a71d47442b58bff4ae30ed3a3c2144d51b9a593fe7f7b812acaebf490e
reason: The program was never built or run. It is now compiled and run on captures with random commands and keys.
add_to_instruction: The tests will also compile `decrypt.cpp` with `g++` and run it without arguments after putting
  a request with another command and key in `/home/user/traffic.log`, so the program must read that file itself
  and either write `recovered_command.txt` or print the command.
add_tests: |
  def test_program_on_another_capture(tmp_path):
      import random
      import string
      import subprocess
      from pathlib import Path
      program = str(tmp_path / "decrypt")
      for flags in ([], ["-std=c++20"]):
          build = subprocess.run(["g++", *flags, "/home/user/decrypt.cpp", "-o", program], capture_output=True, text=True, timeout=120)
          if build.returncode == 0:
              break
      assert build.returncode == 0, build.stderr
      log, out = Path("/home/user/traffic.log"), Path("/home/user/recovered_command.txt")
      saved = {p: p.read_bytes() for p in (log, out)}
      try:
          for _ in range(2):
              command = "CMD_" + "".join(random.choices(string.ascii_uppercase + "_", k=random.randint(8, 20)))
              key = "".join(random.choices(string.ascii_lowercase + string.digits, k=4))
              cipher = bytes(ord(c) ^ ord(key[i % 4]) for i, c in enumerate(command)).hex()
              log.write_text("POST /api/v1/status HTTP/1.1\nHost: 192.168.1.105\nAccept: */*\n"
                             f"Cookie: session_id=981237123; X-CMD={cipher}\nConnection: keep-alive\nContent-Length: 0\n\n")
              out.unlink(missing_ok=True)
              run = subprocess.run([program], cwd="/home/user", stdin=subprocess.DEVNULL, capture_output=True, timeout=30)
              # The program may write the file itself or print the command.
              if out.exists():
                  assert out.read_text().strip() == command
              else:
                  assert command.encode() in run.stdout
      finally:
          for path, content in saved.items():
              path.write_bytes(content)
paths:
  editable_paths:
  - /home/user/traffic.log
