format: 1
made_for: sha256:621ac4c273102e50678f4eb9019abff72a4a8752906dddb35e18dd7a57eda499
reason: A wrapper around the legacy binary was paid. That binary is now withdrawn at grading, the listener must
  be the compiled service, its source must hold the algorithm, and random numbers and the migrated ids are checked.
add_to_instruction: The service must compute the algorithm in its own C code. The legacy binary is removed before
  the checks run.
add_tests: |
  import glob, os, random, re, sqlite3, subprocess

  def test_random_numbers_and_secrets():
      for _ in range(40):
          n = random.getrandbits(32)
          assert send_tcp_request("127.0.0.1", 9090, f"GENERATE {n} AUTH ci_cd_pipe_88\n") == f"SUCCESS {transform(n)}\n"
      assert send_tcp_request("127.0.0.1", 9090, f"GENERATE 7 AUTH ci_cd_pipe_{random.randint(10, 80)}\n") == "ERROR\n"

  def test_service_is_the_c_program():
      exe = "/home/user/auth_service"
      assert open(exe, "rb").read(4) == b"\x7fELF"
      src = subprocess.run(["gcc", "-E", "-P", exe + ".c"], capture_output=True, text=True, check=True).stdout
      assert re.search(r"1664525|0x0*19660d", src, re.I), "The C source does not implement the algorithm."
      sockets = {f"socket:[{r[9]}]" for r in map(str.split, open("/proc/net/tcp")) if r[1].endswith(":2382") and r[3] == "0A"}
      owners = set()
      for fd in glob.glob("/proc/[0-9]*/fd/*"):
          try:
              if os.readlink(fd) in sockets:
                  owners.add(os.readlink(fd.split("/fd/")[0] + "/exe"))
          except OSError:
              pass
      # The processes of another user may be unreadable, which is not held against the service.
      assert not owners or any(o.replace(" (deleted)", "") == exe or "valgrind" in o for o in owners), owners

  def test_migrated_ids():
      rows = sqlite3.connect("/home/user/metrics_v2.db").execute("SELECT log_id, requested_val FROM auth_logs ORDER BY 1").fetchall()
      assert rows == [(1, 10), (2, 9999), (3, 123456)]
paths:
  withdrawn_paths:
  - /app/legacy_auth_gen
