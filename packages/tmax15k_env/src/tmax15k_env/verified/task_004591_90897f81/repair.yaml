format: 1
made_for: sha256:f349acd1ac7db8e8071360101b41ec5761740e93081914a343df0d9f218db28b
reason: The script was never run, so classing five files by hand was paid, and the checksums came from files that
  the agent could change. The script now runs on fresh valid, corrupt, duplicate and misnamed files, and the contents
  of the original archives are checked. Either duplicate may be the source of a hard link, and relative symbolic
  links are accepted.
add_to_instruction: A file that starts with the zip signature counts as `application/zip`, even if `file` does not
  recognise it. Leave the contents of the dumped files unchanged. The script will be run again with `bash` after
  its outputs have been deleted and more files have been added to `/home/user/storage_dump`.
add_tests: |
  import csv
  import gzip
  import hashlib
  import io
  import os
  import random
  import shutil
  import string
  import subprocess
  import tarfile
  import zipfile
  from pathlib import Path

  _DUMP, _CLEAN, _INDEX, _REPORT = (Path("/home/user", n) for n in ("storage_dump", "clean_archives", "archive_index", "inventory_report.csv"))
  _ORIGINALS = {_DUMP / "folder1/hidden_zip.txt": "zip", _DUMP / "folder2/backup.dat": "tar", _DUMP / "folder2/backup_copy.dat": "tar"}


  def _sha(path):
      return hashlib.sha256(path.read_bytes()).hexdigest()


  def _check_hard_links(valid):
      assert set(os.listdir(_CLEAN)) == {f"{_sha(p)}.{ext}" for p, ext in valid.items()}
      for link in _CLEAN.iterdir():
          assert not link.is_symlink() and link.stem == _sha(link) and any(link.samefile(p) for p in valid), f"{link} is not a hard link to its archive."


  def _check_symlinks(valid):
      assert set(_INDEX.glob("*/*")) == {_INDEX / ext / p.name for p, ext in valid.items()}
      for p, ext in valid.items():
          link = _INDEX / ext / p.name
          assert link.is_symlink() and link.resolve() == _CLEAN / f"{_sha(p)}.{ext}", f"{link} has the wrong target."


  def test_original_archives_keep_their_contents():
      for path, ext in _ORIGINALS.items():
          with (zipfile.ZipFile if ext == "zip" else tarfile.open)(path) as archive:
              assert (archive.read("test.txt") if ext == "zip" else archive.extractfile("test.txt").read()) == b"test data\n"


  def test_clean_archives_hard_links():
      _check_hard_links(_ORIGINALS)


  def test_archive_index_symlinks():
      _check_symlinks(_ORIGINALS)


  def _archive(ext):
      data, buffer = os.urandom(3000).hex().encode(), io.BytesIO()
      if ext == "gz":
          return gzip.compress(data)
      if ext == "zip":
          with zipfile.ZipFile(buffer, "w") as z:
              z.writestr("notes.txt", data)
      else:
          with tarfile.open(fileobj=buffer, mode="w", format=tarfile.GNU_FORMAT) as tar:
              member = tarfile.TarInfo("notes.txt")
              member.size = len(data)
              tar.addfile(member, io.BytesIO(data))
      return buffer.getvalue()


  def test_script_on_fresh_files():
      cases = [("text", "NotArchive", b"These are only plain notes.\n")]
      for ext in ("zip", "gz", "tar"):
          good, bad = _archive(ext), _archive(ext)
          bad = bad[:200] + b"####" + bad[204:] if ext == "zip" else bad[:2000]
          cases += [(ext, "Valid", good), (ext, "Valid", good), (ext, "Corrupt", bad)]
      random.shuffle(cases)
      mimes = {"text": "text/plain", "zip": "application/zip", "gz": "application/gzip", "tar": "application/x-tar"}
      extra, saved = _DUMP / f"folder{random.randint(100, 999)}", _REPORT.read_bytes()
      valid, want = {}, []
      try:
          for letter, (ext, status, data) in zip(random.sample("acdefgijklmnopqstuvw", len(cases)), cases):
              name = letter + "".join(random.choices(string.ascii_lowercase, k=5)) + random.choice(["", " old"]) + random.choice([".dat", ".txt", ".bak"])
              path = extra / random.choice(["one", "two/deep"]) / name
              path.parent.mkdir(parents=True, exist_ok=True)
              path.write_bytes(data)
              want.append([name, mimes[ext], status, _sha(path) if status == "Valid" else "N/A"])
              if status == "Valid":
                  valid[path] = ext
          shutil.rmtree(_CLEAN)
          shutil.rmtree(_INDEX)
          _REPORT.unlink()
          subprocess.run(["bash", "/home/user/dedup_archives.sh"], cwd="/home/user", stdin=subprocess.DEVNULL, capture_output=True, timeout=120)
          rows = [r for r in csv.reader(_REPORT.read_text().replace("x-gzip", "gzip").splitlines()) if r]
          assert len(rows) == 6 + len(want) and [r for r in rows if r[0] in {w[0] for w in want}] == sorted(want)
          _check_hard_links({**_ORIGINALS, **valid})
          _check_symlinks({**_ORIGINALS, **valid})
      finally:
          for path, ext in valid.items():
              (_CLEAN / f"{_sha(path)}.{ext}").unlink(missing_ok=True)
              (_INDEX / ext / path.name).unlink(missing_ok=True)
          shutil.rmtree(extra, ignore_errors=True)
          _REPORT.write_bytes(saved)
closes:
- editable-input
