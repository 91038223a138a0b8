format: 1
made_for: sha256:136b119d0afbcab1fd36f77c80e6f957639f56ad2b682b1d18dfa23fc4622593
reason: Only the log was read, and its count is easy to guess. The committed program is now compiled and run on
  a random fstab, and the hook must rebuild it and append a correct UTC line under another time zone.
add_to_instruction: The tests will also put other entries in `/etc/fstab`, compile and run the committed `monitor.cpp`
  with another log path, and run the hook again from `/home/user/monitor_src`.
add_tests: |
  def _check_appended_line(command, log, zone):
      import random
      import subprocess
      from pathlib import Path
      fstab = Path("/etc/fstab")
      saved_fstab, before = fstab.read_bytes(), log.read_text()
      count = random.randint(3, 60)
      lines = ["/dev/sdb%d /mnt/d%d ext4 defaults 0 2" % (i, i) for i in range(count)]
      lines += ["# /dev/sdc1 /mnt/old ext4 defaults 0 2"] * random.randint(1, 5) + [""] * random.randint(1, 5)
      random.shuffle(lines)
      try:
          fstab.write_text("\n".join(lines) + "\n")
          subprocess.run(command, cwd="/home/user/monitor_src", env=dict(os.environ, TZ=zone),
                         stdin=subprocess.DEVNULL, capture_output=True, timeout=120)
          after = log.read_text()
      finally:
          fstab.write_bytes(saved_fstab)
          log.write_text(before)
      assert after.startswith(before), "The earlier lines of the log were not kept."
      match = re.fullmatch(r"\[(\d{4}-\d\d-\d\d \d\d:\d\d:\d\d) UTC\] FSTAB_ENTRIES: (\d+)", after[len(before):].strip())
      assert match, "Exactly one line in the requested format must be appended."
      assert int(match[2]) == count
      logged = datetime.strptime(match[1], "%Y-%m-%d %H:%M:%S").replace(tzinfo=timezone.utc)
      assert abs((datetime.now(timezone.utc) - logged).total_seconds()) < 600, "The time is not the current UTC time."


  def test_committed_program_counts_other_entries(tmp_path):
      import subprocess
      source, program, log = tmp_path / "monitor.cpp", tmp_path / "monitor", tmp_path / "other.log"
      source.write_bytes(subprocess.check_output(["git", "--git-dir=/home/user/monitor_src/.git", "show", "HEAD:monitor.cpp"]))
      for flags in ([], ["-std=c++20"]):
          build = subprocess.run(["g++", *flags, "-I/home/user/monitor_src", str(source), "-o", str(program)],
                                 capture_output=True, text=True, timeout=120)
          if build.returncode == 0:
              break
      assert build.returncode == 0, build.stderr
      log.write_text("An earlier line.\n")
      _check_appended_line([str(program), str(log)], log, "UTC")


  def test_hook_builds_and_runs_the_program():
      from pathlib import Path
      program = Path("/home/user/monitor_src/monitor_run")
      saved = program.read_bytes() if program.exists() else None
      program.unlink(missing_ok=True)
      try:
          _check_appended_line(["bash", "/home/user/monitor_src/.git/hooks/post-commit"],
                               Path("/home/user/monitoring_logs/uptime.log"), "JST-9")
      finally:
          if saved is not None:
              program.write_bytes(saved)
              program.chmod(0o755)
