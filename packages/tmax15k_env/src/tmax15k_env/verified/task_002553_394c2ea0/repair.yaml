format: 1
made_for: sha256:f2ed1762f17bfc001e055ff7841ee8213bc2394439e016edc0d5928635635a98
reason: One wrong PIN was tried and the health check was only searched for words. The added tests try many wrong
  PINs and run the health check against accepting and refusing peers. The crontab may belong to root or to the user.
remove_tests:
- test_expect_script
- test_cron_job
add_tests: |
  def test_only_the_right_pin_is_accepted():
      import os, random, socket
      assert os.path.isfile("/home/user/telemetry_app/server.py")
      pin = "4092"
      tries = {pin[:i] + d + pin[i + 1:] for i in range(4) for d in "0123456789"}
      tries |= {"%04d" % random.randrange(10000) for _ in range(20)}
      tries |= {pin[:3], pin[1:], pin + "7", "7" + pin, pin[::-1], "  " + pin + " "}
      tries = list(tries)
      random.shuffle(tries)
      for t in tries:
          with socket.create_connection(("127.0.0.1", 9081), timeout=5) as s:
              s.sendall(t.encode() + b"\n")
              reply = s.makefile("rb").readline()
          assert reply == (b"AUTH_OK\n" if t.strip() == pin else b"AUTH_FAIL\n"), f"Wrong reply to {t!r}."

  def test_health_check_really_checks(tmp_path):
      import subprocess
      script = "/home/user/telemetry_app/health_check.exp"
      def run(*args):
          return subprocess.run(["expect", *args], stdin=subprocess.DEVNULL, capture_output=True, timeout=60).returncode
      assert run("-f", script) == 0, "The health check fails against the running service."
      for reply, status in (("AUTH_OK", 0), ("AUTH_FAIL", 1)):
          peer, got = tmp_path / (reply + ".sh"), tmp_path / (reply + ".txt")
          peer.write_text(f'read -r line\necho "$line" > {got}\necho {reply}\nsleep 0.2\n')
          hook = ("rename spawn real_spawn; proc spawn args {uplevel 1 {real_spawn /bin/sh %s}}; "
                  "proc exp_spawn args {uplevel 1 spawn}" % peer)
          assert run("-c", hook, "-f", script) == status, f"Wrong exit status after {reply}."
          assert got.is_file() and got.read_text().strip() == "4092", "The health check did not send the PIN."

  def test_cron_entry():
      import subprocess
      lines = []
      for who in ("root", "user"):
          lines += subprocess.run(["crontab", "-u", who, "-l"], capture_output=True, text=True).stdout.splitlines()
      every = ("*/5", "0-59/5", "0-55/5", ",".join(map(str, range(0, 60, 5))))
      assert any("health_check.exp" in l and "logs/health.log" in l and l.split()[0] in every
                 and l.split()[1:5] == ["*"] * 4 for l in lines), "No five-minute health check is scheduled."
