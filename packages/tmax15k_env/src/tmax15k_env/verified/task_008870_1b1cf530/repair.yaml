format: 1
made_for: sha256:0ec05bf8760ae268ce17b2d515449475e6e9c78b6b2e3d1b5a1dbc353815e3ae
reason: The C++ program was never run and the contents of the chunks and the archive were never read, so empty stand-ins
  were paid. The executable and a new build of the source now process fresh drafts, the archive must match the directory,
  and filler chunks are refused.
add_to_instruction: '`process_docs.cpp` will also be rebuilt with `g++`, and the program will be run without arguments
  after `/home/user/drafts` has been refilled with other `.txt` and `.dat` files.'
add_tests: |
  import hashlib
  import os
  import random
  import shutil
  import string
  import subprocess
  import tarfile
  import zlib
  from pathlib import Path

  _DRAFTS = Path("/home/user/drafts")


  def _contents():
      return {p.name: p.read_bytes() for p in _DRAFTS.iterdir()}


  def _refill(files):
      for p in _DRAFTS.iterdir():
          shutil.rmtree(p) if p.is_dir() else p.unlink()
      for name, data in files.items():
          (_DRAFTS / name).write_bytes(data)


  def test_release_tar_gz():
      with tarfile.open("/home/user/release.tar.gz", "r:gz") as tar:
          members = [m for m in tar.getmembers() if os.path.normpath(m.name) != "."]
          assert all(m.isfile() for m in members), "The archive must hold only files."
          packed = {os.path.normpath(m.name): tar.extractfile(m).read() for m in members}
      same = packed == _contents()
      assert same and len(members) == 11, "The archive must hold exactly the processed drafts."


  def test_chunks_are_not_filler():
      # The handed-out assets are random bytes, which do not compress.
      for p in _DRAFTS.glob("*.chunk*"):
          assert len(zlib.compress(p.read_bytes())) > 0.95 * p.stat().st_size, f"{p.name} does not hold the original data."


  def test_program_on_fresh_drafts(tmp_path):
      exe = str(tmp_path / "process_docs")
      for flags in (["-std=gnu++17"], ["-std=gnu++20"], ["-std=gnu++17", "-lcrypto"], ["-std=gnu++23"]):
          if subprocess.run(["g++", "/home/user/process_docs.cpp", "-o", exe, "-pthread", *flags], capture_output=True).returncode == 0:
              break
      else:
          assert False, "process_docs.cpp does not compile."
      saved = _contents()
      try:
          for program in (exe, "/home/user/process_docs"):
              stems = [c + "".join(random.choices(string.ascii_lowercase, k=6)) for c in random.sample("abcefghijklmpqrstz", random.randint(8, 10))]
              docs = {s + ".txt": f"{s} docs {os.urandom(4).hex()}\n".encode() for s in stems[2:]}
              assets = {s + ".dat": os.urandom(n * 100000 + random.randint(1000, 99000)) for s, n in zip(stems, (1, 3))}
              want = {f"doc_{i:02d}.txt": docs[name] for i, name in enumerate(sorted(docs), 1)}
              for name, data in assets.items():
                  for i, start in enumerate(range(0, len(data), 100000), 1):
                      want[f"{name}.chunk{i:03d}"] = data[start:start + 100000]
              _refill({**docs, **assets})
              subprocess.run([program], cwd="/home/user", stdin=subprocess.DEVNULL, capture_output=True, timeout=60)
              got = _contents()
              manifest = [l.strip() for l in got.pop("manifest.tsv", b"").decode().splitlines() if l.strip()]
              same = got == want
              assert same, "Other drafts are not renamed and chunked correctly."
              assert manifest == [f"{n}\t{len(d)}\t{hashlib.sha256(d).hexdigest()}" for n, d in sorted(want.items())]
      finally:
          _refill(saved)
