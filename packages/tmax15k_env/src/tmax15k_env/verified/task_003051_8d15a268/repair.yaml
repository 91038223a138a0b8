format: 1
made_for: sha256:053b03acd271b269aeb56b0835edf7493f58fb25be8bbda1b0a55dc53eda4dcf
reason: Only the existence of one fixed file name was checked. The script is now run on a random archive whose safe
  entries must be extracted with their contents and whose unsafe entries must be skipped, and the restored sample
  is checked too.
add_tests: |
  def test_safe_extractor_metric(tmp_path):
      """Exactly the safe entries of a random archive must be extracted, with their contents."""
      import io, os, random, subprocess, tarfile, zipfile
      name = lambda: os.urandom(5).hex() + ".txt"
      area, archive, expected = tmp_path / "area", tmp_path / "backup.tar.gz", {}
      out = area / "deep" / "out"
      out.mkdir(parents=True)
      with tarfile.open(archive, "w:gz") as tar:
          for i in range(2):
              safe = {name(): os.urandom(40), "docs/" + name(): os.urandom(40)}
              unsafe = [(p + name(), b"unsafe") for p in ("../", "docs/../../../", "%s/" % area)]
              expected.update({out / n: data for n, data in safe.items()})
              buffer = io.BytesIO()
              with zipfile.ZipFile(buffer, "w", zipfile.ZIP_DEFLATED) as z:
                  for entry, data in random.sample(list(safe.items()) + unsafe, 5):
                      z.writestr(entry, data)
              member = tarfile.TarInfo("nested%d.zip" % i)
              member.size = len(buffer.getvalue())
              tar.addfile(member, io.BytesIO(buffer.getvalue()))
      run = subprocess.run(["python3", "/home/user/safe_extractor.py", str(archive), str(out)],
                           stdin=subprocess.DEVNULL, capture_output=True, timeout=60)
      assert run.returncode == 0, run.stderr
      assert {p: p.read_bytes() for p in area.rglob("*.txt")} == expected


  def test_restored_data_directory():
      from pathlib import Path
      target = Path("/home/user/restored_data")
      assert (target / "safe_sample.txt").read_text() == "safe"
      assert not list(target.rglob("evil_sample.txt"))
paths:
  unclassed_paths:
  - /tmp/hidden_eval_backup.tar.gz
