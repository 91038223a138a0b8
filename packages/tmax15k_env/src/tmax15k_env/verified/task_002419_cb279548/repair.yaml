format: 1
made_for: sha256:092fc18a412e810bf30abadd25d78a4d424ac74d60ee51abba38c60873731a47
reason: The program was never run, and the logs could be changed. The logs are now fixed inputs, and both the binary
  and a rebuild of the source are run on random thresholds and logs.
add_to_instruction: The tests will also rebuild `analyze.c` with `gcc` (Jansson and cJSON are available) and run
  both that build and `/home/user/analyze` on other configuration and log files. Do not change the provided files.
add_tests: |
  def _check_program(program, folder):
      """The program must report the violations in random logs against random thresholds."""
      import random, subprocess
      mounts = ["/", "/var/log", "/data/db"] + ["/mnt/vol%d" % n for n in random.sample(range(100), 2)]
      limits = {m: random.randint(500, 50000) for m in mounts[:4]}
      config = folder / "thresholds.json"
      config.write_text(json.dumps(limits, indent=2) + "\n")
      paths, expected = [], []
      for i in range(3):
          rows = []
          for minute in range(15):
              stamp, mount = "2023-10-25 %02d:%02d:00" % (14 + i, minute), random.choice(mounts)
              usage = limits.get(mount, 80000) + random.choice([0, 1, random.randint(-400, 400)])
              rows.append("%s,%s,%d\n" % (stamp, mount, usage))
              if mount in limits and usage > limits[mount]:
                  expected.append("[%s] ALERT: %s exceeded threshold (Current: %d MB, Limit: %d MB)" % (stamp, mount, usage, limits[mount]))
          paths.append(folder / ("log.%02d.csv" % i))
          paths[-1].write_text("".join(rows))
      run = subprocess.run([program, config, *paths], capture_output=True, text=True, timeout=60)
      assert [line.strip() for line in run.stdout.splitlines() if line.strip()] == expected


  def test_binary_on_fresh_logs(tmp_path):
      _check_program("/home/user/analyze", tmp_path)


  def test_source_on_fresh_logs(tmp_path):
      import subprocess
      program = tmp_path / "analyze"
      for sources in (["/home/user/analyze.c"], glob.glob("/home/user/*.c")):
          build = subprocess.run(["gcc", *sources, "-I/usr/include/cjson", "-o", program, "-ljansson", "-lcjson", "-lm", "-pthread"],
                                 capture_output=True, text=True, timeout=120)
          if build.returncode == 0:
              break
      assert build.returncode == 0, build.stderr
      calls_mmap = b"mmap" in program.read_bytes()
      assert calls_mmap, "The program does not call mmap."
      _check_program(program, tmp_path)
paths:
  input_paths:
  - /home/user/thresholds.json
  - /home/user/logs
closes:
- editable-input
