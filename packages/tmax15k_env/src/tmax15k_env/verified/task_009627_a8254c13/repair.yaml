format: 1
made_for: sha256:4926aa957a119f5d631b89c7a110bf97087b2add0cfe7e6696feaee4a3ac017f
reason: Renamed sleeps and empty files were paid. The new test reruns the script with a fresh backup and with stand-in
  services that record their own process IDs and what was ready when they started. The script's output is no longer
  captured, so services that inherit it cause no timeout.
add_to_instruction: The checks will also stop the services and run the script again with another backup archive
  and with stand-ins for the two services whose startup time differs.
add_tests: |
  import io, json, os, random, shutil, signal, subprocess, tarfile, tempfile, time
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

  def test_order_and_pids_with_stand_ins():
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
          _GATHERER.write_text(head + f"Path('{notes}/g').write_text(json.dumps([os.getpid(), Path('{_CONFIG}').read_text()]))\ntime.sleep(random_delay)\nPath('{_SOCK}').write_text('ready')\ntime.sleep(60)\n".replace("random_delay", str(random.uniform(3.5, 4.2))))
          _BACKEND.write_text(head + f"Path('{notes}/b').write_text(json.dumps([os.getpid(), os.path.exists('{_SOCK}')]))\ntime.sleep(60)\n")
          _start()
          for _ in range(100):
              if (notes / "b").exists() and (notes / "b").stat().st_size:
                  break
              time.sleep(0.1)
          (gatherer, seen), (backend, ready) = (json.loads((notes / n).read_text()) for n in "gb")
          assert seen == config and ready
          assert json.loads(_PIDS.read_text()) == {"gatherer_pid": gatherer, "backend_pid": backend}
          assert all(Path(f"/proc/{pid}/cmdline").read_bytes() for pid in (gatherer, backend))
      finally:
          _stop()
          for p, content in saved.items():
              p.write_bytes(content)
          shutil.rmtree(notes)
paths:
  input_paths:
  - /home/user/metrics-gatherer.py
  - /home/user/dashboard-backend.py
  - /home/user/backup/metrics_backup.tar.gz
