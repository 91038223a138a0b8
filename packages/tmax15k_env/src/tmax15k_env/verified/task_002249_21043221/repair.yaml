format: 1
made_for: sha256:aa73fc3614a533b1bf335ea6f2961e453aac585b73a7cdff14316954764d5bfc
reason: Every file was only searched for words, so comments passed. The daemon and a new build of it are now run
  with their library calls observed, the launch script is run with a stand-in daemon, and logrotate reads the configuration
  in a dry run.
add_to_instruction: The tests will rebuild and briefly run the daemon, whose messages must keep their format, run
  `start.sh` with a stand-in at `/home/user/daemon`, and read the configuration with a dry run of `logrotate`.
add_tests: |
  import re, shutil, subprocess, time, uuid
  from pathlib import Path

  _SHIM = r"""
  #include <locale.h>
  #include <stdio.h>
  #include <stdlib.h>
  char *setlocale(int category, const char *name) {
      if ((category == LC_ALL || category == LC_TIME) && name && !*name) fputs("CALLED_SETLOCALE\n", stderr);
      return "C";
  }
  void tzset(void) { fputs("CALLED_TZSET\n", stderr); }
  unsigned sleep(unsigned seconds) { exit(0); }
  """

  def test_daemon_initialises_locale_and_timezone(tmp_path):
      """The binary and a new build must make both calls before the first heartbeat ends."""
      (tmp_path / "shim.c").write_text(_SHIM)
      for args in (["-shared", "-fPIC", "shim.c", "-o", "shim.so"], ["/home/user/daemon.c", "-o", "rebuilt"]):
          build = subprocess.run(["gcc", *args], cwd=tmp_path, capture_output=True, text=True, timeout=120)
          assert build.returncode == 0, build.stderr
      for exe in ("/home/user/daemon", str(tmp_path / "rebuilt")):
          before = int(time.time()) - 1
          run = subprocess.run([exe], env={"LD_PRELOAD": str(tmp_path / "shim.so"), "TZ": "JST-9", "LC_ALL": "C"},
                               capture_output=True, text=True, timeout=30)
          assert "CALLED_SETLOCALE" in run.stderr, "The locale is not initialised from the environment."
          assert "CALLED_TZSET" in run.stderr, "The timezone is not initialised."
          stamps = [time.asctime(time.gmtime(t + 9 * 3600)) for t in range(before, int(time.time()) + 2)]
          assert any(f"[{s}] Heartbeat event" in run.stdout for s in stamps), "No heartbeat with the local time was printed."

  def test_launch_script(tmp_path):
      """The script must start a stand-in daemon in the background with the right settings."""
      daemon, log = Path("/home/user/daemon"), Path("/home/user/daemon.log")
      assert os.access("/home/user/start.sh", os.X_OK), "start.sh is missing or not executable."
      token, hold = uuid.uuid4().hex, tmp_path / "hold"
      saved, saved_log = daemon.read_bytes(), log.read_bytes() if log.exists() else None
      env = {k: v for k, v in os.environ.items() if k not in ("TZ", "LC_ALL")}
      try:
          hold.touch()
          daemon.unlink()
          daemon.write_text(f'#!/bin/sh\necho "{token} $TZ $LC_ALL"\nwhile [ -e {hold} ]; do sleep 0.1; done\n')
          daemon.chmod(0o755)
          subprocess.run(["bash", "-c", "/home/user/start.sh"], cwd="/home/user", env=env, timeout=15,
                         stdin=subprocess.DEVNULL, stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL)
          deadline = time.time() + 10
          while not (log.exists() and f"{token} Asia/Tokyo ja_JP.UTF-8\n".encode() in log.read_bytes()):
              assert time.time() < deadline, "The log does not show the daemon running with the required settings."
              time.sleep(0.05)
      finally:
          hold.unlink(missing_ok=True)
          daemon.unlink(missing_ok=True)
          daemon.write_bytes(saved)
          daemon.chmod(0o755)
          log.unlink(missing_ok=True)
          if saved_log is not None:
              log.write_bytes(saved_log)

  def test_logrotate_config(tmp_path):
      """A dry run of logrotate must understand the rules."""
      text = Path("/home/user/logrotate.conf").read_text()
      copy = tmp_path / "logrotate.conf"
      copy.write_text(text)
      copy.chmod(0o644)
      run = subprocess.run([shutil.which("logrotate") or "/usr/sbin/logrotate", "-d", "-s", str(tmp_path / "state"), str(copy)],
                           stdout=subprocess.PIPE, stderr=subprocess.STDOUT, text=True, timeout=30)
      assert re.search(r"rotating pattern: .*/home/user/daemon\.log\b.*after 1 days \(3 rotations\)", run.stdout), run.stdout
      words = re.sub(r"#.*", "", text).split()
      for name in ("compress", "missingok"):
          assert [w for w in words if w in (name, "no" + name)][-1:] == [name], f"The '{name}' directive is not in effect."
paths:
  editable_paths:
  - /home/user/daemon.c
