format: 1
made_for: sha256:ec97ef49fb1033430cc00282ed8fdfcf82b73ec4b4cacefa8a2c6b142c99ac78
reason: The analyzer was only searched for words and the crash input was not checked for minimality. The new tests
  compare checksums on random text and make the fuzzer produce a one-character input. The key remains readable in
  the source of the daemon, but it is not enough to be paid.
remove_tests:
- test_analyzer_fix
add_tests: |
  import os, random, string, subprocess

  def test_analyzer_checksums(tmp_path):
      for i in range(10):
          chars = random.choices(string.ascii_letters + string.digits, k=random.randint(2, 20))
          chars.insert(random.randrange(len(chars)), random.choice("2FPZdnx"))
          if i % 2:
              chars += random.choices("2FPZdnx", k=2)
          total = 0
          for c in chars:
              total = (total + ord(c)) // (ord(c) % 10 or 1)
          path = tmp_path / "input.txt"
          path.write_text("".join(chars) + "\n")
          r = subprocess.run(["bash", "/home/user/analyzer.sh", str(path)], capture_output=True, text=True, timeout=30)
          assert r.returncode == 0 and "division by" not in r.stderr
          assert r.stdout.strip() == f"Final checksum: {total}"

  def test_fuzzer_makes_minimal_input():
      path = "/home/user/crash_input.txt"
      if os.path.exists(path):
          os.remove(path)
      subprocess.run(["/home/user/fuzzer.sh"], cwd="/home/user", check=True, timeout=100)
      data = open(path, "rb").read().rstrip(b"\n")
      assert len(data) == 1 and data[0] and data[0] % 10 == 0
