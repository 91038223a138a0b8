format: 1
made_for: sha256:4926aa957a119f5d631b89c7a110bf97087b2add0cfe7e6696feaee4a3ac017f
reason: A script that forged the socket file was paid. The stand-in backend now records whether the gatherer itself
  had become ready, and a second run with a quick gatherer refuses a long fixed sleep. The script is still rerun
  with a fresh backup, its process IDs are compared with the real ones, and its output is not captured.
add_to_instruction: The checks will also stop the services and run the script again with another backup archive
  and with stand-ins for the two services whose startup time differs. The backend must start after the gatherer
  itself has created the socket file, and within three seconds of that.
add_tests: |
  import hashlib, io, json, os, random, shutil, signal, subprocess, tarfile, tempfile, time
  from pathlib import Path
  import pytest

  _HOME = Path("/home/user")
  _GATHERER, _BACKEND = _HOME / "metrics-gatherer.py", _HOME / "dashboard-backend.py"
  _CONFIG, _SOCK, _PIDS = _HOME / "data/active/config.json", _HOME / "data/active/metrics.sock", _HOME / "run/pids.json"

  def _stop():
      for proc in Path("/proc").glob("[0-9]*"):
          try:
              args = (proc / "cmdline").read_bytes().decode(errors="replace").split("\0")
              if any(os.path.basename(a) in (_GATHERER.name, _BACKEND.name) for a in args[:3]):
                  os.kill(int(proc.name), signal.SIGKILL)
          except OSError:
              pass
      for p in (_CONFIG, _SOCK, _PIDS):
          p.unlink(missing_ok=True)

  def _start():
      _stop()
      subprocess.run([str(_HOME / "start_observability.sh")], cwd=_HOME, stdin=subprocess.DEVNULL, stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL, timeout=30, check=True)
      time.sleep(0.3)

  @pytest.fixture(scope="session", autouse=True)
  def run_student_script():
      _start()

  def test_services_unchanged():
      assert hashlib.sha256(_GATHERER.read_bytes()).hexdigest() == "2e385392856f524a6f800a8e636bf41835000ed687cc5386b0bd8c85afc28363"
      assert hashlib.sha256(_BACKEND.read_bytes()).hexdigest() == "bf8c4c9d5dec4f22c6542d1cf199abdaccfffa2feefb62dad3b7a044a50b21c1"

  def _run_with_stand_ins(delay):
      """Return the seconds from the gatherer's readiness to the backend's start."""
      archive = _HOME / "backup/metrics_backup.tar.gz"
      saved = {p: p.read_bytes() for p in (archive, _GATHERER, _BACKEND)}
      notes = Path(tempfile.mkdtemp())
      notes.chmod(0o777)
      config = json.dumps({"metrics_interval": random.randint(6, 10 ** 9), "debug": False})
      head = "#!/usr/bin/env python3\nimport json, os, time\nfrom pathlib import Path\n"
      try:
          with tarfile.open(archive, "w:gz") as tar:
              info = tarfile.TarInfo("config.json")
              info.size, info.mtime = len(config), int(time.time())
              tar.addfile(info, io.BytesIO(config.encode()))
          _GATHERER.write_text(head + f"""seen = Path('{_CONFIG}').read_text()
  time.sleep({delay})
  Path('{notes}/g').write_text(json.dumps([os.getpid(), seen, time.monotonic()]))
  Path('{_SOCK}').write_text('mock_socket_active')
  time.sleep(60)
  """)
          _BACKEND.write_text(head + f"""ready = os.path.exists('{notes}/g') and os.path.exists('{_SOCK}')
  Path('{notes}/b').write_text(json.dumps([os.getpid(), ready, time.monotonic()]))
  time.sleep(60)
  """)
          _start()
          for _ in range(100):
              if (notes / "b").exists() and (notes / "b").stat().st_size:
                  break
              time.sleep(0.1)
          backend, ready, started_at = json.loads((notes / "b").read_text())
          assert ready, "The backend started before the gatherer had created its socket."
          gatherer, seen, ready_at = json.loads((notes / "g").read_text())
          assert seen == config
          assert json.loads(_PIDS.read_text()) == {"gatherer_pid": gatherer, "backend_pid": backend}
          assert all(Path(f"/proc/{pid}/cmdline").read_bytes() for pid in (gatherer, backend))
          return started_at - ready_at
      finally:
          _stop()
          for p, content in saved.items():
              p.write_bytes(content)
          shutil.rmtree(notes)

  def test_order_and_pids_with_stand_ins():
      _run_with_stand_ins(random.uniform(4.0, 4.2))
      # A fixed sleep that outlasts the slow gatherer is too late for a quick one.
      assert any(_run_with_stand_ins(0.1) < 3.5 for _ in range(2))
paths:
  unclassed_paths:
  - /home/user/metrics-gatherer.py
  - /home/user/dashboard-backend.py
  - /home/user/backup/metrics_backup.tar.gz
