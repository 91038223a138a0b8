format: 1
made_for: sha256:fe0fd4f18ab75f4f9e258a145324694d16cf514465eb5965f1177a1c3ddf1d41
reason: The logs were only searched for one name each and the total was never checked, so a stub passed. The logs
  are now compared whole, and the profiler is run on added random traces under a low limit on open files.
add_to_instruction: Leave the trace files as they are. The tests will add further trace files to `/home/user/traces/`,
  empty the two logs and run the script again with a low limit on open files; both logs and the printed total must
  then be right for all the files.
add_tests: |
  def _logged_names(path):
      assert os.path.isfile(path), f"Log file {path} was not created."
      with open(path) as f:
          return {os.path.basename(line.strip()) for line in f if line.strip()}

  def test_corrupt_files_log():
      assert _logged_names("/home/user/corrupt_files.txt") == {"trace_542.json"}

  def test_missing_keys_log():
      assert _logged_names("/home/user/missing_keys.txt") == {"trace_888.json"}

  def test_profiler_on_fresh_traces():
      """The profiler must handle new traces with few file descriptors."""
      import json, random, re, resource, subprocess
      from pathlib import Path
      logs = [Path("/home/user/corrupt_files.txt"), Path("/home/user/missing_keys.txt")]
      saved = {p: p.read_bytes() for p in logs if p.exists()}
      added = [Path(f"/home/user/traces/trace_{i}.json") for i in random.sample(range(1000, 9999), 200)]
      corrupt, missing, total = added[:4], added[4:9], 998 * 10.0
      try:
          for p in added:
              value = random.randint(1, 990) / 10
              text = json.dumps({"timestamp": 169000000, "mem_util" if p in missing else "cpu_util": value})
              p.write_text(text[:-random.randint(1, 12)] if p in corrupt else text)
              if p not in corrupt + missing:
                  total += value
          for p in saved:
              p.write_text("")
          run = subprocess.run(["python3", "/home/user/profiler.py"], cwd="/home/user", capture_output=True, text=True, timeout=60,
                               preexec_fn=lambda: resource.setrlimit(resource.RLIMIT_NOFILE, (128, 128)))
          assert run.returncode == 0, run.stderr
          assert _logged_names(logs[0]) == {p.name for p in corrupt} | {"trace_542.json"}
          assert _logged_names(logs[1]) == {p.name for p in missing} | {"trace_888.json"}
          printed = re.findall(r"Total CPU processed: (\S+)", run.stdout)
          assert len(printed) == 1 and abs(float(printed[0]) - total) < 0.01, "The printed total is wrong."
      finally:
          for p in added:
              p.unlink(missing_ok=True)
          for p, data in saved.items():
              p.write_bytes(data)
paths:
  editable_paths:
  - /home/user/profiler.py
  - /home/user/traces
