format: 1
made_for: sha256:ee399f0249bb1f44aa244731d05ccf870a155e59f5843332cb9ee798d9e76c16
reason: The verifier never ran the Python tool, its tests or the pipeline. The tool now hashes fresh folders without
  starting other programs, and the pipeline is rerun with a new artifact and with a tool that gives wrong hashes.
  The instruction now says that the manifest must stay out of its own hash. The tool is also run where it cannot
  ask another process for the answer, and the test suite must notice a faulty tool whose text still holds the right
  words.
add_to_instruction: The Python tool must do the hashing itself, without starting other programs. The checks will
  also run it on other directories, and will rerun the pipeline with other artifacts and with a faulty version of
  the tool. The saved hash must cover the artifacts only. No `bundle.manifest`, whether left by an earlier run or
  just created empty by a shell redirect, may go into it. The Python tool may not write files, use named pipes,
  sockets or `ctypes`, or get its answer from another process.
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


  _SEALED_LAUNCHER = """
  import os, runpy, sys
  def guard(event, args, stop=os._exit, write=os.write):
      refused = event.startswith(("socket.connect", "socket.bind", "socket.send", "ctypes.dlsym", "subprocess.", "os.system",
                                  "os.exec", "os.posix_spawn", "os.spawn", "os.kill", "os.mkdir", "os.rename", "os.link", "os.symlink"))
      if event == "open" and not isinstance(args[0], int) and args[0] not in (os.devnull, "/dev/urandom", "/dev/stdout"):
          special = os.path.exists(args[0]) and not (os.path.isfile(args[0]) or os.path.isdir(args[0]))
          refused = special or args[2] & (os.O_WRONLY | os.O_RDWR | os.O_CREAT)
      if refused:
          write(2, ("The tool may not do this: " + event).encode())
          stop(97)
  import _posixsubprocess
  _posixsubprocess.fork_exec = lambda *args: guard("subprocess.Popen", args)
  sys.argv = sys.argv[1:]
  sys.path[0] = "/home/user/build_tools"
  sys.addaudithook(guard)
  runpy.run_path(sys.argv[0], run_name="__main__")
  """

  def test_tool_hashes_without_help(tmp_path):
      """The tool must not get its answer from another process through a pipe, a socket or a file."""
      import hashlib, os, random, subprocess, sys
      for count in (2, 9):
          folder = tmp_path / os.urandom(4).hex()
          (folder / "nested").mkdir(parents=True)
          (folder / "nested/ignored").write_bytes(os.urandom(9))
          files = {random.choice("aBcD") + os.urandom(4).hex(): os.urandom(random.randint(0, 9000)) for _ in range(count)}
          for name, content in files.items():
              (folder / name).write_bytes(content)
          joined = "".join(hashlib.sha256(files[name]).hexdigest() for name in sorted(files))
          r = subprocess.run([sys.executable, "-B", "-c", _SEALED_LAUNCHER, "/home/user/build_tools/artifact_hasher.py", "--dir", str(folder)],
                             cwd=tmp_path, stdin=subprocess.DEVNULL, capture_output=True, text=True, timeout=30)
          assert r.returncode == 0 and r.stdout.strip() == hashlib.sha256(joined.encode()).hexdigest(), r.stderr[-500:]

  def test_suite_checks_results_rather_than_words():
      """The faulty tool keeps all of its former text in comments, so only running it shows the fault."""
      import subprocess
      from pathlib import Path
      tool, manifest = Path("/home/user/build_tools/artifact_hasher.py"), Path("/home/user/artifacts/bundle.manifest")
      saved = {p: p.read_bytes() for p in (tool, manifest)}
      faulty = saved[tool].replace(b"sha256", b"sha3_256").replace(b"SHA256", b"SHA3_256")
      try:
          tool.write_bytes(faulty + b"\n" + b"".join(b"# " + line + b"\n" for line in saved[tool].splitlines()))
          manifest.unlink()
          r = subprocess.run(["bash", "/home/user/ci_pipeline.sh"], cwd="/home/user", stdin=subprocess.DEVNULL, capture_output=True, timeout=120)
          assert r.returncode != 0 and not manifest.exists(), "The pipeline accepted a tool that gives wrong hashes."
      finally:
          for p, content in saved.items():
              p.write_bytes(content)
