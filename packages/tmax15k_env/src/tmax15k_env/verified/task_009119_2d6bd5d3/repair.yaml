format: 1
made_for: sha256:84a4fefe28e7d172514941f4daa2082dad1d3f56d991a663fc7259582e65e76f
reason: No program was run, so five lines copied by eye were paid. A new test runs the script on a random log with
  random artifacts.
add_to_instruction: Save your script as `/home/user/curate.py`. It will be run again as `python3 /home/user/curate.py`
  with another WAL file and further artifacts at the same locations.
add_tests: |
  def test_script_on_fresh_repository():
      """The script must replay another log and read other artifacts."""
      import os, random, subprocess
      from pathlib import Path
      wal, out = Path("/home/user/repo_state.wal"), Path("/home/user/active_configs.txt")
      saved = {p: p.read_bytes() for p in (wal, out)}
      word = lambda n: "".join(random.choices("ABCDEFGHIJKLMNOPQRSTUVWXYZ", k=n))
      junk = lambda: bytes(random.choices(range(128, 256), k=40))
      configs = {"%s_%s" % (word(5), word(random.randint(3, 6))): ["CONF_%s=%d" % (word(6), random.randint(0, 9999)) for _ in range(3)]
                 for _ in range(8)}
      files = {name: Path("/home/user/artifacts", name + ".bin") for name in configs}
      # Each artifact is added and then toggled; an odd number of records leaves it active.
      order = [name for i, name in enumerate(configs) for _ in range(i % 4 + 1)]
      random.shuffle(order)
      data, active = b"ARTL", set()
      for name in order:
          active ^= {name}
          data += bytes([name in active, len(name)]) + name.encode()
      try:
          wal.write_bytes(data)
          for name, path in files.items():
              path.write_bytes(junk() + b"".join(c.encode() + junk() for c in configs[name]))
          out.unlink()
          subprocess.run(["python3", "/home/user/curate.py"], cwd="/home/user", stdin=subprocess.DEVNULL,
                         capture_output=True, timeout=60)
          lines = [line.strip() for line in out.read_text().splitlines() if line.strip()]
          assert lines == ["%s: %s" % (name, c) for name in sorted(active) for c in sorted(configs[name])]
      finally:
          for path in files.values():
              path.unlink(missing_ok=True)
          for path, content in saved.items():
              path.write_bytes(content)


  def test_active_configs_content():
      """The report must be right for the log that was handed out."""
      with open("/home/user/active_configs.txt") as f:
          lines = [line.strip() for line in f if line.strip()]
      assert len(lines) >= 5 and {line.split(":")[0] for line in lines} == {"CACHE_MEM_2", "CORE_SYS_V1", "NET_PROXY_1"}
      assert lines == get_expected_configs()
paths:
  editable_paths:
  - /home/user/repo_state.wal
