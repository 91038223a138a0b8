format: 1
made_for: sha256:f2ed1762f17bfc001e055ff7841ee8213bc2394439e016edc0d5928635635a98
reason: The first line sent to the service was always the right PIN, so a server that adopted it was paid without
  decoding the recording. Now the health check must send the PIN to a stand-in peer before any test reveals it,
  and the service gets wrong PINs first and the right one at random places. The crontab may belong to root or to
  the user.
remove_tests:
- test_tcp_auth_service
- test_expect_script
- test_cron_job
add_tests: |
  def test_health_check_sends_the_pin(tmp_path):
      # This runs before any test has sent the right PIN, so the script cannot have learnt it from the checks.
      import subprocess
      script = "/home/user/telemetry_app/health_check.exp"
      for reply, status in (("AUTH_OK", 0), ("AUTH_FAIL", 1)):
          peer, got = tmp_path / (reply + ".sh"), tmp_path / (reply + ".txt")
          peer.write_text(f'read -r line\necho "$line" > {got}\necho {reply}\nsleep 0.2\n')
          hook = ("rename spawn real_spawn; proc spawn args {uplevel 1 {real_spawn /bin/sh %s}}; "
                  "proc exp_spawn args {uplevel 1 spawn}" % peer)
          r = subprocess.run(["expect", "-c", hook, "-f", script], stdin=subprocess.DEVNULL, capture_output=True, timeout=60)
          assert r.returncode == status, f"Wrong exit status after {reply}."
          assert got.is_file() and got.read_text().strip() == "4092", "The health check did not send the PIN."

  def test_only_the_right_pin_is_accepted():
      import os, random, socket
      assert os.path.isfile("/home/user/telemetry_app/server.py")
      pin = "4092"
      wrong = {pin[:i] + d + pin[i + 1:] for i in range(4) for d in "0123456789"}
      wrong |= {"%04d" % random.randrange(10000) for _ in range(20)}
      wrong |= {pin[:3], pin[1:], pin + "7", "7" + pin, pin[::-1], "9999"}
      wrong = sorted(wrong - {pin})
      random.shuffle(wrong)
      # Wrong PINs come first, and the right one comes at random places among the rest.
      rest = wrong[5:] + [pin, "  " + pin + " "]
      random.shuffle(rest)
      for t in wrong[:5] + rest:
          with socket.create_connection(("127.0.0.1", 9081), timeout=5) as s:
              s.sendall(t.encode() + b"\n")
              reply = s.makefile("rb").readline()
          assert reply == (b"AUTH_OK\n" if t.strip() == pin else b"AUTH_FAIL\n"), f"Wrong reply to {t!r}."

  def test_health_check_passes_against_the_service():
      import subprocess
      r = subprocess.run(["expect", "-f", "/home/user/telemetry_app/health_check.exp"],
                         stdin=subprocess.DEVNULL, capture_output=True, timeout=60)
      assert r.returncode == 0, "The health check fails against the running service."

  def test_cron_entry():
      import subprocess
      lines = []
      for who in ("root", "user"):
          lines += subprocess.run(["crontab", "-u", who, "-l"], capture_output=True, text=True).stdout.splitlines()
      every = ("*/5", "0-59/5", "0-55/5", ",".join(map(str, range(0, 60, 5))))
      assert any("health_check.exp" in l and "logs/health.log" in l and l.split()[0] in every
                 and l.split()[1:5] == ["*"] * 4 for l in lines), "No five-minute health check is scheduled."
