format: 1
made_for: sha256:8821975e77d0623c13e906887d76e49e0d7d3b3b1a45c491f451112de1686337
reason: The program was never built or run, so four typed lines were paid. A new test builds it and runs it on a
  random archive of the same layout.
add_to_instruction: The tests will also build `/home/user/process_dataset.go` with `go build` and run it without
  arguments on another `dataset.zip` of the same layout, after deleting the log and the summary.
add_tests: |
  def test_program_on_fresh_archive(tmp_path):
      """A new build of the program must summarise another archive."""
      import io, os, random, shutil, subprocess, tarfile, zipfile
      from pathlib import Path
      exe, env = str(tmp_path / "program"), dict(os.environ)
      env.setdefault("HOME", str(tmp_path))
      build = subprocess.run([shutil.which("go") or "/usr/bin/go", "build", "-o", exe, "process_dataset.go"],
                             cwd="/home/user", env=env, capture_output=True, timeout=300)
      assert build.returncode == 0, build.stderr
      archive, log, out = (Path("/home/user", n) for n in ("raw_data/dataset.zip", "aggregated_log.tmp", "final_summary.txt"))
      saved = {p: p.read_bytes() if p.exists() else None for p in (archive, log, out)}
      expected = []
      try:
          with zipfile.ZipFile(archive, "w", zipfile.ZIP_DEFLATED) as z:
              for i, letter in enumerate(random.sample("ABCDEFGH", 3), 1):
                  buffer = io.BytesIO()
                  with tarfile.open(fileobj=buffer, mode="w:gz", format=tarfile.GNU_FORMAT) as tar:
                      folder = tarfile.TarInfo("batch%d" % i)
                      folder.type, folder.mode = tarfile.DIRTYPE, 0o755
                      tar.addfile(folder)
                      for n in random.sample(range(1, 10), 4):
                          name, value = "sensor_%s%d.txt" % (letter, n), random.randint(1, 99)
                          member, data = tarfile.TarInfo("batch%d/%s" % (i, name)), b"%d\n" % value
                          member.size = len(data)
                          tar.addfile(member, io.BytesIO(data))
                          expected.append("%s:%d" % (name, value))
                  entry = zipfile.ZipInfo("batch%d.tar.gz" % i)
                  entry.external_attr = 0o100644 << 16
                  z.writestr(entry, buffer.getvalue())
          log.unlink(missing_ok=True)
          out.unlink(missing_ok=True)
          subprocess.run([exe], cwd="/home/user", stdin=subprocess.DEVNULL, capture_output=True, timeout=60)
          assert out.read_text().split() == sorted(expected)
      finally:
          for p, data in saved.items():
              if data is None:
                  p.unlink(missing_ok=True)
              else:
                  p.write_bytes(data)
paths:
  editable_paths:
  - /home/user/raw_data/dataset.zip
