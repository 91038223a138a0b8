format: 1
made_for: sha256:17b6c374bfa96c92198fd5631eddf737b2ae91cc468f74ea886eacbc4816a59a
reason: One fixed request and a search of CMakeLists.txt were all that was checked, so a Python stand-in was paid.
  The repair rebuilds the extension, and restarts the service with the library's function replaced by a random one,
  which must show in the replies.
add_to_instruction: The checks will rebuild a copy of the package with `setup.py`, and will stop the service and
  start it again with `python3 /app/compute_node.py`, with another implementation of the function in `libalgo.so`.
remove_tests:
- test_cmake_configuration_fixed
add_tests: |
  import glob, os, random, shutil, signal, socket, subprocess, time
  from pathlib import Path
  import requests

  _ENV = dict(os.environ, LD_LIBRARY_PATH="/app/proprietary")

  def test_package_builds_and_links(tmp_path):
      """A clean build must give an extension that finds the library's function."""
      copy, out = tmp_path / "fastalgo", tmp_path / "out"
      shutil.copytree("/app/fastalgo", copy, ignore=shutil.ignore_patterns("CMakeCache.txt", "CMakeFiles", "build", "fastalgo*.so"))
      (tmp_path / "proprietary").symlink_to("/app/proprietary")
      r = subprocess.run(["python3", "setup.py", "build_ext", "-b", str(out)], cwd=copy, env=_ENV,
                         capture_output=True, text=True, timeout=180)
      assert r.returncode == 0, r.stderr[-800:]
      code = f"import fastalgo as f; assert f.__file__.startswith({str(out)!r}) and f.process_data(12) == 144"
      subprocess.run(["python3", "-c", code], cwd=tmp_path, env=dict(_ENV, PYTHONPATH=str(out)), check=True, timeout=30)

  def _listening_sockets():
      rows = [l.split() for l in Path("/proc/net/tcp").read_text().splitlines()[1:]]
      return {f"socket:[{r[9]}]" for r in rows if int(r[1].split(":")[1], 16) in (8080, 8081) and r[3] == "0A"}

  def _stop_service():
      for _ in range(50):
          sockets = _listening_sockets()
          if not sockets:
              return
          for fd in glob.glob("/proc/[0-9]*/fd/*"):
              try:
                  if os.readlink(fd) in sockets:
                      os.kill(int(fd.split("/")[2]), signal.SIGKILL)
              except OSError:
                  pass
          time.sleep(0.1)

  def _check_service(function):
      for x in random.sample(range(-9000, 9000), 5):
          r = requests.post("http://127.0.0.1:8080/process", json={"input": x}, timeout=15)
          assert r.status_code == 200 and r.json() == {"status": "success", "output": function(x)}
      with socket.create_connection(("127.0.0.1", 8081), timeout=5) as s, s.makefile("rb") as lines:
          for _ in range(3):
              s.sendall(b"HEARTBEAT\n")
              assert lines.readline() == b"ALIVE\n"

  def test_service_calls_the_library(tmp_path):
      """The replies must follow the library's function, whatever it computes."""
      _check_service(lambda x: x * x)
      a, b = random.randint(2, 999), random.randint(1, 99999)
      (tmp_path / "p.c").write_text(f"int process_data_impl(int x) {{ return {a} * x + {b}; }}\n")
      subprocess.run(["gcc", "-shared", "-fPIC", "-o", "p.so", "p.c"], cwd=tmp_path, check=True)
      _stop_service()
      proc = subprocess.Popen(["python3", "/app/compute_node.py"], cwd="/app", start_new_session=True,
                              env=dict(_ENV, LD_PRELOAD=str(tmp_path / "p.so")), stdin=subprocess.DEVNULL,
                              stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL)
      try:
          for _ in range(200):
              if len(_listening_sockets()) >= 2:
                  break
              time.sleep(0.1)
          _check_service(lambda x: a * x + b)
      finally:
          proc.kill()
          proc.wait()
paths:
  input_paths:
  - /app/proprietary/libalgo.so
  - /app/fastalgo/src/wrapper.c
