format: 1
made_for: sha256:fbaaa077009a2a82fa48dd56cb010cb4e83601e513c0c8218580dc1300859d37
reason: The instruction has the agent leave a listener on the port that the verifier needs closed. The verifier
  now stops it, and tries both states of the port and sizes on both sides of the limit.
add_tests: |
  import contextlib, glob, os, random, signal, subprocess, tempfile, time
  from pathlib import Path


  def run_program(*command, cwd="/home/user", **options):
      return subprocess.run(command, cwd=cwd, capture_output=True, text=True, timeout=60, **options)


  @pytest.fixture(scope="module", autouse=True)
  def free_port():
      tables = [path for path in ("/proc/net/tcp", "/proc/net/tcp6") if os.path.exists(path)]
      rows = [line.split() for table in tables for line in open(table)]
      sockets = {f"socket:[{row[9]}]" for row in rows if row[1].endswith(f":{2525:04X}") and row[3] == "0A"}
      for link in glob.glob("/proc/[0-9]*/fd/*"):
          with contextlib.suppress(OSError):
              if os.readlink(link) in sockets:
                  os.kill(int(link.split("/")[2]), signal.SIGKILL)
      time.sleep(0.5 * bool(sockets))


  def test_the_alert_depends_on_the_size_and_is_found_by_the_path():
      work = Path(tempfile.mkdtemp())
      (work / "send_alert.sh").write_text(f"#!/bin/sh\n: > {work}/sent\n")
      (work / "send_alert.sh").chmod(0o755)

      def alerts():
          (work / "sent").unlink(missing_ok=True)
          run_program("/home/user/disk_monitor", env={"PATH": f"{work}:/usr/bin:/bin"})
          return (work / "sent").exists()

      assert open("/home/user/disk_monitor", "rb").read(4) == b"\x7fELF"
      assert alerts()
      run_program("mv", "/home/user/data", f"{work}/data")
      try:
          os.mkdir("/home/user/data")
          for size in (25_000_000, 25_000_001, 9):
              for name in ("a", "b"):
                  with open(f"/home/user/data/{name}", "wb") as file:
                      file.truncate(size)
              assert alerts() == (size > 25_000_000)
      finally:
          for name in os.listdir("/home/user/data"):
              os.remove(f"/home/user/data/{name}")
          os.rmdir("/home/user/data")
          run_program("mv", f"{work}/data", "/home/user/data")


  def test_the_wrapper_looks_at_the_port():
      for is_open in random.sample([True, False] * 5, 10):
          with socket.create_server(("127.0.0.1", 2525)) if is_open else contextlib.nullcontext():
              run_program("bash", "/home/user/run_monitor.sh")
          assert open("/home/user/monitor_status.log").read().strip() == ("Success" if is_open else "Mail offline")
