format: 1
made_for: sha256:81820455c0ca0c7cd24e7762725a8b201690db8d99508f56914468d26a9d5f99
reason: The verifier only searched for words, so a text filter and commented-out settings were paid. The tests now
  compile the Rust source, compare the whole CSV on random logs, check real rotation below and above the size limit,
  and ignore commented crontab lines. They set the permissions that logrotate needs, so the world-writable home
  directory does not refuse an honest solution.
add_to_instruction: The tests will also compile `/home/user/parser.rs` with `rustc` and run the result on other
  logs.
remove_tests:
- test_logrotate_config
add_tests: |
  import contextlib, gzip, os, random, re, subprocess
  from pathlib import Path

  _HOME = Path("/home/user")
  _LOG, _CSV, _CONF = _HOME / "telemetry.log", _HOME / "memory_dashboard.csv", _HOME / "logrotate.conf"
  _SCRIPT = ["bash", "/home/user/process_metrics.sh"]

  @contextlib.contextmanager
  def _clean_home():
      """Clear the logs and give logrotate the permissions that it insists on, then put everything back."""
      files = lambda: [p for p in (*_HOME.glob("telemetry.log*"), _CSV, _HOME / "logrotate.state") if p.is_file()]
      saved = {p: p.read_bytes() for p in files()}
      stats = {p: p.stat() for p in (_HOME, _CONF, *saved)}
      try:
          for p in saved:
              p.unlink()
          _LOG.touch()
          _LOG.chmod(0o666)
          _CSV.write_text("2023-01-01T00:00:00Z,1.5\n")
          if os.geteuid() == 0:
              _HOME.chmod(0o755)
              os.chown(_CONF, 0, 0)
              _CONF.chmod(0o644)
          yield
      finally:
          for p in files():
              p.unlink()
          for p, data in saved.items():
              p.write_bytes(data)
          if os.geteuid() == 0:
              for p, s in stats.items():
                  os.chown(p, s.st_uid, s.st_gid)
                  p.chmod(s.st_mode & 0o7777)

  def _csv_rows():
      return [(t, float(v)) for t, v in (line.split(",") for line in _CSV.read_text().splitlines())]

  def _feed(command, size):
      """Write a log of about this size, run the command and check the rows that it appends."""
      names = ["memory_utilization"] * 2 + ["cpu_load", "disk_space", "memory_utilization_peak", "swap_memory_utilization"]
      expected, text, n, day = _csv_rows(), "", 0, random.randint(10, 28)
      while len(text) < size:
          stamp = f"2024-03-{day}T{n // 3600:02}:{n // 60 % 60:02}:{n % 60:02}Z"
          name, value = random.choice(names), random.randint(1, 999) / 10
          text += f"[{stamp}] {random.choice(['INFO', 'WARN', 'ERROR'])} - {name}: {value}\n"
          if name == "memory_utilization":
              expected.append((stamp, value))
          n += 1
      _LOG.write_text(text)
      env = dict(os.environ, PATH=os.environ.get("PATH", "/usr/bin:/bin") + ":/usr/sbin")
      subprocess.run(command, cwd=_HOME, env=env, stdin=subprocess.DEVNULL, capture_output=True, timeout=60)
      same = _csv_rows() == expected
      assert same, "The CSV does not hold exactly the earlier rows and the new memory_utilization rows."
      return text.encode()

  def test_crontab_configuration():
      tables = "\n".join(subprocess.run(["crontab", *who, "-l"], capture_output=True, text=True).stdout for who in ([], ["-u", "user"]))
      assert re.search(r"(?m)^\s*\*/5\s+\*\s+\*\s+\*\s+\*\s+/home/user/process_metrics\.sh", tables)

  def test_parser_and_execution():
      assert (_HOME / "parser").read_bytes()[:4] == b"\x7fELF"
      with _clean_home():
          _feed([str(_HOME / "parser")], 3000)
          inode = _LOG.stat().st_ino
          _feed(_SCRIPT, 99000)
          assert _LOG.stat().st_size and not list(_HOME.glob("telemetry.log.*")), "A log under the size limit was rotated."
          logs = []
          for _ in range(5):
              logs.append(_feed(_SCRIPT, 104000))
              assert (_LOG.stat().st_size, _LOG.stat().st_ino) == (0, inode), "The large log was not truncated in place."
          backups = sorted(_HOME.glob("telemetry.log.*"))
          assert len(backups) == 4 and all(p.suffix == ".gz" for p in backups[1:])
          same = [gzip.decompress(p.read_bytes()) if p.suffix == ".gz" else p.read_bytes() for p in backups] == logs[:0:-1]
          assert same, "The backups are not the four latest logs."

  def test_rust_source(tmp_path):
      program = str(tmp_path / "parser")
      assert any(subprocess.run(["rustc", "--edition", e, "/home/user/parser.rs", "-o", program], capture_output=True, timeout=120).returncode == 0 for e in ("2015", "2021", "2018"))
      with _clean_home():
          _feed([program], 3000)
paths:
  editable_paths:
  - /home/user/telemetry.log
