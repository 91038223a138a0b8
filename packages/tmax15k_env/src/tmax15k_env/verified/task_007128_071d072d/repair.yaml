format: 1
made_for: sha256:b3d1733b2e72f2250d83d3b4e82ed0acf0522d8c72e77419246614cd73f23e45
reason: The expected log was sorted by hash rather than by path and was derived from files that could be deleted,
  and the source was never built. The log is now compared with the handed-out rogue files, and the binary and a
  new build of the source are run on random names.
add_tests: |
  def test_malicious_files_log():
      """The log must list the rogue files that were handed out."""
      import hashlib
      rogue = {"/home/user/.hidden/key.txt": b"backdoor key\n", "/home/user/config_override.txt": b"attacker controlled config\n"}
      expected = ["%s  %s" % (hashlib.sha256(data).hexdigest(), path) for path, data in rogue.items()]
      with open("/home/user/malicious_files.log") as f:
          lines = [line.strip() for line in f if line.strip()]
      # Some locales ignore the leading dot, so both orders are alphabetical.
      assert lines in (expected, expected[::-1])


  def test_source_is_patched(tmp_path):
      """The binary and a new build of the source must refuse bad names and write good ones."""
      import os, subprocess
      from pathlib import Path
      rebuilt, binary = str(tmp_path / "rebuilt"), "/home/user/processor_secure"
      assert Path(binary).read_bytes()[:4] == b"\x7fELF"
      subprocess.run(["gcc", "/home/user/upload_processor.c", "-o", rebuilt], check=True, capture_output=True, timeout=60)
      for program in (binary, rebuilt):
          word, content = os.urandom(5).hex(), os.urandom(8).hex()
          for name in (word + ".dat", "../" + word, "./" + word, word + "..dat"):
              target = Path("/home/user/data", name)
              try:
                  run = subprocess.run([program, name, content], capture_output=True, text=True, timeout=30)
                  if name == word + ".dat":
                      assert run.returncode == 0 and target.read_text() == content
                  else:
                      assert (run.returncode, run.stderr) == (1, "Invalid filename\n") and not target.exists()
              finally:
                  target.unlink(missing_ok=True)
paths:
  editable_paths:
  - /home/user/upload_processor.c
