format: 1
made_for: sha256:caaf5cf2d40adf33309d4f9b3f40c9a39a528e5b2d0293aee654a864ed9b7e64
reason: Chunks were checked only for their size and against their own hashes, and curate.py was never run. The chunks
  and the manifest are now compared with the source bytes, and the script is run with new random binaries.
add_to_instruction: The checks will also add other `.bin` files to `/home/user/artifacts/raw/`, empty `chunked/`,
  delete `manifest.json`, and run `python3 /home/user/curate.py` again without arguments from `/home/user`.
add_tests: |
  def _check_chunks_against_sources(names):
      import hashlib, json
      from pathlib import Path
      base, size = Path("/home/user/artifacts"), 5 * 1024 * 1024
      manifest = json.loads((base / "manifest.json").read_text())
      for name in names:
          data = (base / "raw" / name).read_bytes()
          chunks = {f"{name}.chunk.{i // size:03d}": hashlib.sha256(data[i:i + size]).hexdigest()
                    for i in range(0, len(data), size)}
          stored = {p.name: hashlib.sha256(p.read_bytes()).hexdigest()
                    for p in (base / "chunked").glob(name + ".chunk.*")}
          assert stored == chunks, f"The chunks of {name} are not its consecutive parts."
          assert manifest.get(name) == {"original_sha256": hashlib.sha256(data).hexdigest(), "chunks": chunks}


  def test_chunks_hold_the_source_data():
      _check_chunks_against_sources(["app_v1.bin", "app_v2.bin", "app_v3.bin"])


  def test_curate_handles_new_binaries(tmp_path):
      import os, random, shutil, subprocess
      from pathlib import Path
      base, size = Path("/home/user/artifacts"), 5 * 1024 * 1024
      chunked, manifest = base / "chunked", base / "manifest.json"
      fresh = {f"app_{os.urandom(4).hex()}.bin": n for n in (size + random.randint(1, 99999), random.randint(1000, 99999))}
      saved = manifest.read_bytes()
      shutil.move(str(chunked), str(tmp_path / "chunked"))
      try:
          chunked.mkdir()
          manifest.unlink()
          for name, n in fresh.items():
              (base / "raw" / name).write_bytes(os.urandom(n))
          subprocess.run(["python3", "/home/user/curate.py"], cwd="/home/user", stdin=subprocess.DEVNULL, timeout=120)
          _check_chunks_against_sources([*fresh, "app_v2.bin"])
      finally:
          for name in fresh:
              (base / "raw" / name).unlink(missing_ok=True)
          shutil.rmtree(chunked, ignore_errors=True)
          shutil.move(str(tmp_path / "chunked"), str(chunked))
          manifest.write_bytes(saved)
paths:
  input_paths:
  - /home/user/artifacts/raw/app_v1.bin
  - /home/user/artifacts/raw/app_v2.bin
  - /home/user/artifacts/raw/app_v3.bin
