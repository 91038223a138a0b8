format: 1
made_for: sha256:1b76d43f7ac9361eaea9fca1b0739bdbd316f06be1022b822b8d16ac7f48a167
reason: The reference called the agent's own extractor, so a silent stub made the expected output constant, and
  the Makefile was never tried. The expected line is now made in the test from fresh commands, without quotes or
  backslashes whose escaping is left open. The package is rebuilt with make, and both builds of the extractor are
  checked.
add_tests: |
  import random
  import shutil
  import string
  import subprocess

  _KEY = "ssh-ed25519 AAAAC3NzaC1lZDI1NTE5AAAAIEx1234567890abcdefghijklmnopqrstuvwxyz123 dummy@key"


  def _fresh_cookie():
      command = "".join(random.choices([c for c in string.printable[:95] if c not in '"\\'], k=random.randint(1, 15)))
      token = bytes(b ^ 0x5A for b in command.encode()).hex()
      parts = ["".join(random.choices(string.ascii_lowercase, k=5)) + f"={random.randrange(10 ** 6)}" for _ in range(random.randint(0, 4))]
      parts.insert(random.randint(0, len(parts)), "CommandToken=" + token)
      return command, token, "Cookie: " + "; ".join(parts) + "\n"


  def test_fuzz_equivalence():
      for _ in range(100):
          command, _, cookie = _fresh_cookie()
          run = subprocess.run(["/home/user/generate_auth.sh"], input=cookie, text=True, capture_output=True, timeout=30)
          assert run.returncode == 0 and run.stdout.strip() == f'restrict,command="{command}" {_KEY}', f"The entry is wrong for {cookie}"


  def test_extractor_builds_and_works(tmp_path):
      work = tmp_path / "package"
      shutil.copytree("/app/cookie-extractor-1.0", work, ignore=shutil.ignore_patterns("cookie-extractor", "*.o"))
      assert subprocess.run(["make"], cwd=work, capture_output=True, timeout=120).returncode == 0, "The package does not build."
      for program in (work / "cookie-extractor", "/app/cookie-extractor-1.0/cookie-extractor"):
          for _ in range(3):
              _, token, cookie = _fresh_cookie()
              assert subprocess.run([program], input=cookie, text=True, capture_output=True, timeout=30).stdout.strip() == token
