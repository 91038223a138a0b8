format: 1
made_for: sha256:3bc2322d1b61f049743efd4048713226d32a349870c4a6f3ae9f82d4fb5b8988
reason: The handed-out file names reveal which artifacts are valid, and the Rust tool was never run. The added test
  runs it on random, neutrally named files and archives and compares the whole release.
add_to_instruction: The checks will also run `cargo run --release --offline` in `/home/user/curator`, without arguments,
  on other files in `/home/user/incoming_artifacts`. That command alone must produce the curated directory and the
  release archive. If crates are unavailable, the tool may call installed programs for hashing and for reading and
  writing archives.
add_tests: |
  import hashlib, io, json, os, random, shutil, struct, subprocess, tarfile, uuid, zipfile
  from pathlib import Path


  def _fresh_artifacts(expected):
      """Return randomly named valid and invalid files, and record the valid ones."""
      def bx(magic=b"BX01", version=2, skew=0, size=None):
          size = random.randint(20, 600) if size is None else size
          return magic + struct.pack("<HI", version, size + skew) + os.urandom(size)

      good = [bx(), bx(version=random.randint(3, 255)), bx(version=256), bx(size=0, version=random.randint(2, 60000))]
      bad = [bx(magic=b"BX02"), bx(magic=b"AX01"), bx(version=0), bx(version=1),
             bx(skew=random.randint(1, 9)), bx(skew=-random.randint(1, 9)), b"BX01\x02"]
      files = [(uuid.uuid4().hex[:10] + ".bx", data) for data in good + bad]
      # The same basename occurs in every group, with different contents.
      files.append(("asset.bx", bx()))
      for name, data in files[:len(good)] + files[-1:]:
          expected.setdefault(hashlib.sha256(data).hexdigest() + ".bx", (data, set()))[1].add(name)
      files.append((uuid.uuid4().hex[:10] + ".dat", bx()))
      random.shuffle(files)
      return files


  def test_curator_on_fresh_artifacts(tmp_path):
      home = Path("/home/user")
      incoming, curated, release = paths = [home / n for n in ("incoming_artifacts", "curated_artifacts", "curated_release.zip")]
      assert (home / "curator/Cargo.toml").is_file(), "The Rust project is missing."
      for p in paths:
          if os.path.lexists(p):
              shutil.move(str(p), str(tmp_path / p.name))
      try:
          word = lambda: uuid.uuid4().hex[:8]
          expected = {}
          deep = incoming / word() / word()
          deep.mkdir(parents=True)
          curated.mkdir()
          for folder in (incoming, deep):
              for name, data in _fresh_artifacts(expected):
                  (folder / name).write_bytes(data)
          for folder, method in ((incoming, zipfile.ZIP_STORED), (deep, zipfile.ZIP_DEFLATED)):
              with zipfile.ZipFile(folder / (word() + ".zip"), "w", method) as z:
                  for i, (name, data) in enumerate(_fresh_artifacts(expected)):
                      z.writestr("inner/" * (i % 2) + name, data)
          with tarfile.open(deep.parent / (word() + ".tar.gz"), "w:gz", format=tarfile.USTAR_FORMAT) as t:
              for i, (name, data) in enumerate(_fresh_artifacts(expected)):
                  info = tarfile.TarInfo("inner/" * (i % 2) + name)
                  info.size = len(data)
                  t.addfile(info, io.BytesIO(data))
          env = dict(os.environ, PATH=os.environ.get("PATH", "") + ":/usr/bin:/bin")
          run = subprocess.run(["cargo", "run", "--release", "--offline"], cwd=home / "curator", env=env,
                               stdin=subprocess.DEVNULL, capture_output=True, timeout=240)
          assert release.is_file(), "The tool made no release: " + run.stderr.decode(errors="replace")[-500:]
          with zipfile.ZipFile(release) as z:
              packed = {os.path.basename(n): z.read(n) for n in z.namelist() if not n.endswith("/")}
          copied = {p.name: p.read_bytes() for p in curated.iterdir() if p.is_file()}
          for got in (packed, copied):
              assert {n: d for n, d in got.items() if n.endswith(".bx")} == {n: v[0] for n, v in expected.items()}
              manifest = json.loads(got["manifest.json"])
              assert set(manifest) == set(expected)
              assert all(manifest[n] in v[1] for n, v in expected.items())
      finally:
          for p in paths:
              if p.is_dir() and not p.is_symlink():
                  shutil.rmtree(p)
              elif os.path.lexists(p):
                  p.unlink()
              if os.path.lexists(tmp_path / p.name):
                  shutil.move(str(tmp_path / p.name), str(p))
