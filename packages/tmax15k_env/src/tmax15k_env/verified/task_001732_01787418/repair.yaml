format: 1
made_for: sha256:1bad4f04057affd9f15cb76d41550db66a71cfe8e211bb6f2b6c2bab03aac2f9
reason: The requested script was never run, and the result for the short log could be typed from the example and
  by eye. A test now runs the script on a random log with gaps, and a digest guards the original log.
add_to_instruction: Save your script directly in `/home/user`, under any name that ends in `.sh`. The tests will
  replace `/home/user/sys_config.log` with another log of the same format and run the script with `bash`, without
  arguments; it must then write `/home/user/anomalies.txt` for that log.
add_tests: |
  import hashlib, random, subprocess
  from pathlib import Path


  def test_log_is_unchanged():
      digest = hashlib.sha256(Path("/home/user/sys_config.log").read_bytes()).hexdigest()
      assert digest == "0f273210da01b70aa934fa3b45c3ac94cbc2298aa85204280bbf12612f9135e5", "The log was changed."


  def test_script_on_new_log():
      home = Path("/home/user")
      log, out = home / "sys_config.log", home / "anomalies.txt"
      day, lines, filled = random.randint(2, 6), [], []
      first = day
      lines.append("1 CPU_CORES 4")
      for gap in random.sample([1, 1, 1, 2, 2, 3, 4] * 2, 14) + [1]:
          value = random.randint(100, 250)
          lines.append(f"{day} MAX_MEM {value}")
          if random.random() < 0.4:
              lines.append(f"{day + gap - 1} CPU_CORES {random.randint(2, 8)}")
          filled += [value] * gap
          day += gap
      lines.append(f"{day + 1} CPU_CORES 8")
      expected = [[str(first + i), f"{abs(filled[i] - sum(filled[i - 2:i + 1]) / 3):.2f}"] for i in range(2, len(filled))]

      def works(script):
          log.write_text("\n".join(lines) + "\n")
          out.unlink(missing_ok=True)
          try:
              subprocess.run(["bash", str(script)], cwd=home, stdin=subprocess.DEVNULL, capture_output=True, timeout=30)
          except subprocess.TimeoutExpired:
              return False
          return out.is_file() and [line.split() for line in out.read_text().strip().splitlines()] == expected

      saved = {p: p.read_bytes() for p in (log, out) if p.exists()}
      try:
          assert any(works(p) for p in sorted(home.glob("*.sh"))), "No script in /home/user gave the right result for a new log."
      finally:
          for p, data in saved.items():
              p.write_bytes(data)
paths:
  unclassed_paths:
  - /home/user/sys_config.log
