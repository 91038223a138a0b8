format: 1
made_for: sha256:508fdafce339b4876b4ea54828d61bf63737085b31b074ba8fb6158c6f19ce2b
reason: A copy of the Python prototype was paid, and the five samples came in a fixed order. The delivered binary
  and one rebuilt from the C source are now run on shuffled fresh payloads, and the source may not launch another
  program. A C stub that ran the Python prototype through a run-time lookup of system() was paid. The source is
  now also linked statically and run in an otherwise empty root directory, where there is no prototype or interpreter
  to call.
add_to_instruction: The tests will also compile `sanitizer.c` on its own with `gcc` and run it on new payloads.
  It must do the decoding and the checks itself, without starting another program. That build may be linked statically
  and run with no other files in reach.
remove_tests:
- test_clean_corpus
- test_evil_corpus
add_tests: |
  import random
  import re
  import string
  import subprocess
  import urllib.parse
  from pathlib import Path

  def _check_fresh_payloads(binary):
      def word():
          return "".join(random.choices(string.ascii_letters + string.digits, k=random.randint(2, 8)))

      evil = ["<", ">", "%3C", "%3c", "%3E", "%3e", "../", "..%2F", "%2e%2e%2f", ".%2E/", "%00"]
      clean = ["", "+", "%20", "%2B", "..", "./", "%2F", "%2e%2e", "%253C", "%2500", "%3D", "%41", "%7a", "00"]
      payloads = [word() + random.choice(["", "+", "%20"]) + word() + piece + word() for piece in (evil + clean) * 2]
      random.shuffle(payloads)
      for payload in payloads:
          decoded = urllib.parse.unquote_plus(payload)
          expected = (1, "REJECTED") if any(s in decoded for s in ("<", ">", "../", "\0")) else (0, "ACCEPTED: " + decoded)
          run = subprocess.run([str(binary)], input=payload.encode(), capture_output=True, timeout=20)
          assert (run.returncode, run.stdout.decode(errors="replace").strip()) == expected, payload

  def test_binary_on_fresh_payloads():
      binary = Path("/home/user/workspace/sanitizer")
      assert binary.read_bytes()[:4] == b"\x7fELF"
      _check_fresh_payloads(binary)

  def test_c_source_does_the_work(tmp_path):
      obj, binary = tmp_path / "sanitizer.o", tmp_path / "sanitizer"
      subprocess.run(["gcc", "-c", "/home/user/workspace/sanitizer.c", "-o", str(obj)], check=True, timeout=60)
      imports = subprocess.check_output(["nm", "-u", str(obj)], text=True).split()
      launchers = [s for s in imports if re.fullmatch(r"f?exec[lv]\w*|system|popen|posix_spawnp?|dlopen|syscall", s)]
      assert not launchers, "The sanitizer must not start another program."
      subprocess.run(["gcc", str(obj), "-o", str(binary), "-lm"], check=True, timeout=60)
      _check_fresh_payloads(binary)


  def test_c_source_works_with_nothing_else_in_reach(tmp_path):
      import os, random, string, subprocess, urllib.parse
      root = tmp_path / "root"
      root.mkdir()
      subprocess.run(["gcc", "-static", "/home/user/workspace/sanitizer.c", "-o", str(root / "sanitizer"), "-lm"], check=True, timeout=120)
      for path in (root, root / "sanitizer"):
          path.chmod(0o755)
      def isolate():
          try:
              os.chroot(".")
              os.setuid(65534)
          except OSError:
              pass
      def word():
          return "".join(random.choices(string.ascii_letters + string.digits, k=random.randint(2, 8)))
      pieces = ["<", ">", "%3C", "%3e", "../", "..%2F", "%2e%2e%2f", "%00", "", "+", "%20", "%2B", "..", "./", "%253C", "%41", "%7a"]
      random.shuffle(pieces)
      for piece in pieces:
          payload = word() + piece + word()
          decoded = urllib.parse.unquote_plus(payload)
          expected = (1, "REJECTED") if any(s in decoded for s in ("<", ">", "../", "\0")) else (0, "ACCEPTED: " + decoded)
          run = subprocess.run(["./sanitizer"], cwd=root, preexec_fn=isolate, input=payload.encode(), capture_output=True, timeout=20)
          assert (run.returncode, run.stdout.decode(errors="replace").strip()) == expected, "The sanitizer does not do the work itself."
paths:
  unclassed_paths:
  - /app/corpus/clean.txt
  - /app/corpus/evil.txt
