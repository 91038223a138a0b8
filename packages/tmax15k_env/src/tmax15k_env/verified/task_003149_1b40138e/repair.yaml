format: 1
made_for: sha256:3e8b94bc8c25256ead8befdf485ca4f84a7c2a79a60650046e2b67eda8d08b1e
reason: The program was only run on the handed-out files, so a fixed size passed. A new test runs the binary and
  a new build of the source on random nested files above, at and below the limit, with and without a listener.
add_to_instruction: If the total does not exceed the limit, the program must neither connect nor write the file.
  The tests will also build the source with `rustc` and check that build in the same way.
add_tests: |
  import random, shutil, subprocess
  from pathlib import Path

  def _rebuild(source, tmp_path):
      exe = str(tmp_path / "rebuilt")
      for edition in ("2015", "2021", "2018"):
          build = subprocess.run(["rustc", "--edition", edition, source, "-o", exe], capture_output=True, text=True, timeout=180)
          if build.returncode == 0:
              return exe
      pytest.fail(f"{source} does not compile: {build.stderr}")

  def _message_sent(exe):
      import socket
      with socket.socket() as s:
          s.setsockopt(socket.SOL_SOCKET, socket.SO_REUSEADDR, 1)
          s.bind(("127.0.0.1", 5555))
          s.listen(4)
          subprocess.run([exe], capture_output=True, timeout=30)
          s.settimeout(0.05)
          try:
              conn = s.accept()[0]
          except socket.timeout:
              return None
          with conn:
              conn.settimeout(10)
              return conn.makefile().read()

  def test_other_disk_conditions(tmp_path):
      """The binary and a new build must measure nested files and respect the limit."""
      programs = ["/home/user/quota_monitor", _rebuild("/home/user/quota_monitor.rs", tmp_path)]
      data, tunnel = Path("/home/user/user_data"), Path("/home/user/tunnel_cmd.sh")
      saved = {p: p.read_bytes() for p in data.rglob("*") if p.is_file()}
      extra = data / f"dir{random.randrange(10**9)}"
      try:
          for p in saved:
              p.write_bytes(b"")
          (extra / "a" / "b").mkdir(parents=True)
          for total in (random.randint(6100, 90000), 5001, 5000, random.randint(2100, 4900)):
              a, b = random.randint(1, 1000), random.randint(1, 1000)
              for name, size in (("x.dat", a), ("a/y.dat", b), ("a/b/z.dat", total - a - b)):
                  (extra / name).write_bytes(bytes(size))
              for exe in programs:
                  tunnel.unlink(missing_ok=True)
                  assert _message_sent(exe) == (f"QUOTA_EXCEEDED:{total}" if total > 5000 else None)
                  assert not tunnel.exists(), "The tunnel command was written although no connection failed."
                  subprocess.run([exe], capture_output=True, timeout=30)
                  assert tunnel.exists() == (total > 5000)
                  if total > 5000:
                      assert tunnel.read_text().strip() == "ssh -N -f -L 5555:metrics.internal:80 admin@bastion.host"
      finally:
          tunnel.unlink(missing_ok=True)
          shutil.rmtree(extra, ignore_errors=True)
          for p, content in saved.items():
              p.write_bytes(content)
paths:
  editable_paths:
  - /home/user/user_data
