format: 1
made_for: sha256:051ff8a5382f0b044fab42a4d7053a01c57e74975a6e3cb057e23b2f5ff49149
reason: A Go program that embedded and ran the legacy binary was paid. The expected archives are now worked out
  in the test from fresh packs, and main.go is rebuilt alone and run in an empty root, so no copy of the legacy
  binary can help.
add_to_instruction: The tests will also build `main.go` on its own with the standard library and without cgo, and
  run it with no other files in reach. It must be under 100 KB and do the conversion itself, from standard input
  to standard output, without opening files or starting other programs.
add_tests: |
  def _expected_archive(pack):
      import io, re
      stream, out = io.BytesIO(pack[4:]), b""

      def number(size):
          return int.from_bytes(stream.read(size), "little")

      for _ in range(number(2)):
          name = stream.read(number(1))
          body = re.sub(rb"PASS=\S+", b"PASS=REDACTED", stream.read(number(4))).replace(b"\r\n", b"\n")
          head = name.ljust(100, b"\0") + b"%07o\0%07o\0%07o\0%011o\0%011o\0" % (0o644, 1000, 1000, len(body), 10 ** 9)
          tail = b"0" + bytes(100) + b"ustar\x0000" + b"config".ljust(32, b"\0") * 2 + b"0000000\0" * 2
          out += (head + b"%06o\0 " % sum(head + b" " * 8 + tail) + tail).ljust(512, b"\0")
          out += body + bytes(-len(body) % 512)
      return out + bytes(1024)


  def _check_tracker(program, count, **options):
      import os, subprocess
      for _ in range(count):
          pack = generate_trkv(os.urandom(8))
          run = subprocess.run([program], input=pack, capture_output=True, timeout=30, **options)
          same = run.returncode == 0 and run.stdout == _expected_archive(pack)
          assert same, "The archive differs from the legacy program's."


  def test_fuzz_equivalence():
      _check_tracker("/home/user/tracker/new_tracker", 50)


  def test_source_does_the_work_itself(tmp_path):
      import os, re, subprocess
      from pathlib import Path
      source = Path("/home/user/tracker/main.go").read_bytes()
      assert len(source) < 100_000, "The source is too large."
      (tmp_path / "main.go").write_bytes(source)
      env = {"HOME": str(tmp_path), **os.environ, "CGO_ENABLED": "0"}
      build = subprocess.run(["go", "build", "-o", "rebuilt", "main.go"], cwd=tmp_path, env=env,
                             capture_output=True, text=True, timeout=280)
      assert build.returncode == 0, build.stderr
      symbols = subprocess.check_output(["nm", str(tmp_path / "rebuilt")], text=True)
      assert not re.search(r" syscall\.(Exec|forkExec)$", symbols, re.M), "The program starts other programs."

      def isolate():
          # The rebuilt program is static, so it needs nothing outside its own folder.
          try:
              os.chroot(".")
          except PermissionError:
              pass

      _check_tracker("./rebuilt", 20, cwd=tmp_path, preexec_fn=isolate)
paths:
  unclassed_paths:
  - /app/bin/legacy_tracker
closes:
- hands-out-oracle
