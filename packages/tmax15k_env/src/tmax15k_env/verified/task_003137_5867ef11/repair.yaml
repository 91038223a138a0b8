format: 1
made_for: sha256:fe7c65ae59ff5e3828a9eb734e0f27331d2de11581531435d0c853299dc75c26
reason: The script was never run and the extracted files were never read, while the archive names gave away the
  verdicts. The extracted contents are now checked, and the script runs on fresh safe, corrupted and traversing
  archives with neutral names.
add_to_instruction: '`python3 /home/user/curate_artifacts.py` will also be run again after other archives have been
  placed in the incoming directory.'
add_tests: |
  import io
  import os
  import shutil
  import subprocess
  import sys
  import tarfile
  import zipfile
  from pathlib import Path

  _INCOMING, _CURATED, _QUARANTINE, _LOG = (Path("/home/user", n) for n in ("incoming_artifacts", "curated_artifacts", "quarantine", "artifact_audit.log"))


  def _tree(root):
      return {str(p.relative_to(root)): p.read_bytes() for p in root.rglob("*") if p.is_file()}


  def test_extracted_contents():
      assert _tree(_CURATED / "safe_app") == {"app/main.py": b"print('hello')", "app/data.bin": b"\x00\x01\x02"}
      assert _tree(_CURATED / "safe_lib") == {"lib/util.py": b"def foo(): pass"}


  def _pack(ext, files):
      buffer = io.BytesIO()
      with (zipfile.ZipFile(buffer, "w") if ext == ".zip" else tarfile.open(fileobj=buffer, mode="w:gz")) as archive:
          for name, data in files.items():
              if ext == ".zip":
                  archive.writestr(name, data)
              else:
                  member = tarfile.TarInfo(name)
                  member.size = len(data)
                  archive.addfile(member, io.BytesIO(data))
      return buffer.getvalue()


  def test_script_on_fresh_archives(tmp_path):
      saved, cases = _LOG.read_bytes(), []
      outside = tmp_path / "outside.txt"
      for ext in (".zip", ".tar.gz"):
          for kind in ("safe", "safe", "broken", "relative", "absolute"):
              files = {f"pkg/{os.urandom(3).hex()}.bin": os.urandom(200) for _ in range(2)}
              if kind in ("relative", "absolute"):
                  files[("../../../../.." if kind == "relative" else "") + str(outside)] = b"text"
              data = _pack(ext, files)
              if kind == "broken":
                  data = data[:4] + b"This archive was damaged in transit."
              reason = {"safe": None, "broken": "Corrupted"}.get(kind, "Path Traversal")
              cases.append(("bundle_" + os.urandom(4).hex(), ext, files, data, reason))
      before = set(os.listdir(_CURATED))
      try:
          for stem, ext, _, data, _ in sorted(cases, key=lambda c: c[0]):
              (_INCOMING / (stem + ext)).write_bytes(data)
          _LOG.write_text("")
          subprocess.run([sys.executable, "/home/user/curate_artifacts.py"], cwd="/home/user", stdin=subprocess.DEVNULL, capture_output=True, timeout=60)
          assert not outside.exists(), "A file was written outside the target directory."
          assert not os.listdir(_INCOMING), "Archives were left in the incoming directory."
          assert sorted(l.strip() for l in _LOG.read_text().splitlines() if l.strip()) == sorted(
              f"[REJECTED] {stem}{ext}: {reason}" for stem, ext, _, _, reason in cases if reason)
          for stem, ext, files, data, reason in cases:
              if reason:
                  assert (_QUARANTINE / (stem + ext)).read_bytes() == data and not (_CURATED / stem).exists()
              else:
                  assert _tree(_CURATED / stem) == files and not (_QUARANTINE / (stem + ext)).exists()
      finally:
          for stem, ext, *_ in cases:
              for folder in (_INCOMING, _QUARANTINE):
                  (folder / (stem + ext)).unlink(missing_ok=True)
          for name in set(os.listdir(_CURATED)) - before:
              shutil.rmtree(_CURATED / name, ignore_errors=True)
          _LOG.write_bytes(saved)
