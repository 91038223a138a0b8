format: 1
made_for: sha256:ee399f0249bb1f44aa244731d05ccf870a155e59f5843332cb9ee798d9e76c16
reason: The verifier never ran the Python tool, its tests or the pipeline. The tool now hashes fresh folders without
  starting other programs, and the pipeline is rerun with a new artifact and with a tool that gives wrong hashes.
add_to_instruction: The Python tool must do the hashing itself, without starting other programs. The checks will
  also run it on other directories, and will rerun the pipeline with other artifacts and with a faulty version of
  the tool.
add_tests: |
  import hashlib, os, random, subprocess, sys
  from pathlib import Path

  _TOOL, _ARTIFACTS = Path("/home/user/build_tools/artifact_hasher.py"), Path("/home/user/artifacts")
  # The launcher stops the tool from starting the legacy script or any other program.
  _LAUNCHER = """
  import runpy, sys
  def refuse(event, args):
      if event in ("subprocess.Popen", "os.system", "os.exec", "os.posix_spawn", "os.spawn"):
          raise RuntimeError("The tool must do the hashing itself.")
  sys.addaudithook(refuse)
  sys.argv = sys.argv[1:]
  sys.path[0] = "/home/user/build_tools"
  runpy.run_path(sys.argv[0], run_name="__main__")
  """

  def _bundle(folder):
      parts = [hashlib.sha256(p.read_bytes()).hexdigest() for p in sorted(folder.iterdir()) if p.is_file()]
      return hashlib.sha256("".join(parts).encode()).hexdigest()

  def _pipeline():
      return subprocess.run(["bash", "/home/user/ci_pipeline.sh"], cwd="/home/user", capture_output=True, timeout=120).returncode

  def test_tool_on_fresh_folders(tmp_path):
      for count in (1, 5, 12):
          folder = tmp_path / str(count)
          (folder / "nested").mkdir(parents=True)
          (folder / "nested/ignored").write_bytes(os.urandom(9))
          for _ in range(count):
              (folder / (random.choice("aBcD") + os.urandom(4).hex())).write_bytes(os.urandom(random.randint(0, 9000)))
          r = subprocess.run([sys.executable, "-c", _LAUNCHER, str(_TOOL), "--dir", str(folder)], capture_output=True, text=True, timeout=30)
          assert r.returncode == 0 and r.stdout.strip() == _bundle(folder), r.stderr

  def test_pipeline_hashes_new_artifacts_and_stops_on_a_broken_tool():
      manifest, extra = _ARTIFACTS / "bundle.manifest", _ARTIFACTS / (os.urandom(4).hex() + ".bin")
      saved = {p: p.read_bytes() for p in (manifest, _TOOL)}
      try:
          manifest.unlink()
          extra.write_bytes(os.urandom(100))
          expected = _bundle(_ARTIFACTS)
          assert _pipeline() == 0 and manifest.read_text().strip() == expected
          manifest.unlink()
          # This version still runs but gives wrong hashes, which the test suite must notice.
          _TOOL.write_bytes(saved[_TOOL].replace(b"sha256", b"sha3_256").replace(b"SHA256", b"SHA3_256"))
          assert _pipeline() != 0 and not manifest.exists(), "The pipeline accepted a tool that gives wrong hashes."
      finally:
          extra.unlink(missing_ok=True)
          for p, content in saved.items():
              p.write_bytes(content)
