format: 1
made_for: sha256:39ad3c878d9de27711f2440ecc977a0f46f6cfd6a8bf59feaa6fd41d4a596353
reason: The verifier treated a file as unchanged although its handed-out checksum differs, and it never ran the
  program. The backup is now compared in full with what the manifests imply, and a new build is run on a random
  archive.
add_to_instruction: The tests will also build `curator.go` with `go build` and run it without arguments on another
  archive and previous manifest at the same paths, after removing the earlier outputs.
add_tests: |
  def _backup_contents():
      import os, tarfile
      with tarfile.open("/home/user/incremental_backup.tar.gz", "r:gz") as tar:
          return {os.path.normpath(m.name): tar.extractfile(m).read() for m in tar if m.isfile()}


  def test_incremental_backup_archive():
      """The handed-out checksum of valid2.txt is not that of its content, so the file counts as changed."""
      assert _backup_contents() == {"valid2.txt": b"World", "subdir/valid3.bin": b"Go", "subdir2/valid4.txt": b"NewFile"}


  def test_program_on_fresh_archive(tmp_path):
      """A new build must extract, convert, list and back up another archive."""
      import hashlib, json, os, random, shutil, subprocess, zipfile
      from pathlib import Path
      home, exe, env = Path("/home/user"), str(tmp_path / "curator"), dict(os.environ)
      env.setdefault("HOME", str(tmp_path))
      build = subprocess.run([shutil.which("go") or "/usr/bin/go", "build", "-o", exe, "curator.go"], cwd=home, env=env,
                             capture_output=True, timeout=300)
      assert build.returncode == 0, build.stderr
      root = home / "extracted"
      files = lambda: {p: p.read_bytes() for p in root.rglob("*") if p.is_file()}
      archive, previous, manifest, backup = (home / n for n in (
          "repository.zip", "previous_manifest.json", "new_manifest.json", "incremental_backup.tar.gz"))
      saved = {**files(), **{p: p.read_bytes() for p in (archive, previous, manifest, backup)}}
      word = lambda: os.urandom(5).hex()
      wanted = {folder + word() + suffix: word().encode() for folder in ("", "subdir/", "subdir2/") for suffix in (".bin", ".txt")}
      sums = {name: hashlib.sha256(data).hexdigest() for name, data in wanted.items()}
      names, evil = random.sample(sorted(wanted), 6), [word() + ".sh" for _ in range(2)]
      try:
          for p in [*files(), manifest, backup]:
              p.unlink()
          with zipfile.ZipFile(archive, "w") as z:
              z.writestr("../" + evil[0], "unsafe")
              for name, data in wanted.items():
                  z.writestr(name.replace(".bin", ".hex"), data.hex() if name.endswith(".bin") else data)
              z.writestr("subdir/../../" + evil[1], "unsafe")
          previous.write_text(json.dumps({**{n: sums[n] for n in names[:2]}, **{n: os.urandom(32).hex() for n in names[2:4]}}))
          subprocess.run([exe], cwd=home, stdin=subprocess.DEVNULL, capture_output=True, timeout=60)
          assert not any((home / name).exists() for name in evil)
          assert files() == {root / name: data for name, data in wanted.items()}
          assert json.loads(manifest.read_text()) == sums
          assert _backup_contents() == {name: wanted[name] for name in names[2:]}
      finally:
          for p in [*files(), *(home / name for name in evil)]:
              p.unlink(missing_ok=True)
          for p, data in saved.items():
              p.parent.mkdir(parents=True, exist_ok=True)
              p.write_bytes(data)
paths:
  editable_paths:
  - /home/user/repository.zip
  - /home/user/previous_manifest.json
