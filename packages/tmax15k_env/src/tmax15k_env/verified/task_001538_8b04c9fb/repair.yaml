format: 1
made_for: sha256:07988e3d49fd1fb42cbc65d5a2c9e560f972d63f7e5c1fc4eff086b31b538c78
reason: The manifest was only compared with whatever had been extracted, so an empty directory was paid. The repair
  runs the script on a random multi-part archive, compares the whole tree and the manifest, and checks that the
  lock is respected.
add_to_instruction: The checks will also run the script on another archive in the same format.
add_tests: |
  import fcntl, hashlib, io, os, random, shutil, string, subprocess, tarfile, time, zipfile
  from pathlib import Path

  def _word():
      return "".join(random.choices(string.ascii_lowercase, k=8))

  def _random_drop(drop):
      """Write a split archive, and return the files that it must yield."""
      def docs():
          names = [f"{_word()}.md", f"{_word()}/{_word()}.md", f"{_word()}/{_word()}/{_word()}.md", f"{_word()}.txt"]
          return {n: os.urandom(40).hex().encode() for n in names}
      members = docs()
      want = dict(members)
      for folder in ("", f"{_word()}/", f"{_word()}/{_word()}/"):
          packed = io.BytesIO()
          with zipfile.ZipFile(packed, "w") as z:
              for name, data in docs().items():
                  z.writestr(name, data)
                  want[folder + name] = data
          members[f"{folder}{_word()}.zip"] = packed.getvalue()
      packed = io.BytesIO()
      with tarfile.open(fileobj=packed, mode="w:gz") as tar:
          for name, data in members.items():
              info = tarfile.TarInfo(name)
              info.size, info.mtime = len(data), int(time.time()) - 60
              tar.addfile(info, io.BytesIO(data))
      blob = packed.getvalue()
      size = len(blob) // 4 + 1
      drop.mkdir()
      for i, letter in enumerate("abcd"):
          (drop / f"docs_archive.tar.gz.parta{letter}").write_bytes(blob[i * size:(i + 1) * size])
      return want

  def test_other_archive_and_lock(tmp_path):
      """The script must stay idle while the lock is held, and then process a new archive."""
      paths = [Path("/home/user", n) for n in ("docs_drop", "docs_extracted", "docs_manifest.txt")]
      drop, out, manifest = paths
      tree = lambda: {str(p.relative_to(out)): p.read_bytes() for p in out.rglob("*") if p.is_file()}
      start = lambda: subprocess.Popen(["/home/user/process_docs.sh"], stdin=subprocess.DEVNULL)
      for p in paths:
          shutil.move(str(p), str(tmp_path / p.name))
      try:
          want = _random_drop(drop)
          with open("/tmp/docs_process.lock", "a") as lock:
              fcntl.flock(lock, fcntl.LOCK_EX | fcntl.LOCK_NB)
              proc = start()
              time.sleep(1.5)
              ignored = bool(tree())
          proc.wait(timeout=60)
          assert not ignored, "The script ignored the lock."
          if not tree():  # Leaving at once is as fair as waiting for the lock.
              assert start().wait(timeout=60) == 0
          assert tree() == want, "The extracted files are wrong."
          assert manifest.read_text().strip().splitlines() == [
              f"{hashlib.sha256(want[n]).hexdigest()}  {n}" for n in sorted(want) if n.endswith(".md")]
      finally:
          for p in paths:
              shutil.rmtree(p) if p.is_dir() else p.unlink(missing_ok=True)
              shutil.move(str(tmp_path / p.name), str(p))
