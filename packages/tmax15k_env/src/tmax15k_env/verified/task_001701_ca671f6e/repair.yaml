format: 1
made_for: sha256:14bf733bbb901adb6d4d00b626381921a6a658c6ac4d451292e79799f93f2316
reason: The filter script was never run, so an empty one passed. It is now run on a fresh log that also holds addresses
  similar to the blocked one, and its whole output is compared.
add_to_instruction: The checks will also run `/home/user/filter_logs.sh` with the path of another log in the same
  format as its first argument. It must then overwrite `/home/user/filtered.log` with that log's allowed lines in
  their original order, blocking the same address as before.
add_tests: |
  def test_script_on_a_fresh_log(tmp_path):
      import random, subprocess
      from collections import Counter
      from pathlib import Path
      rng = random.SystemRandom()
      blocked = "10.0.5.22"
      ips = [blocked, "10.0.5.2", "10.0.5.220", "110.0.5.22", "10.0.5.20", "10.0.5.23", "10.0.6.22"]
      ips += [f"192.168.1.{n}" for n in rng.sample(range(1, 100), 12)]
      ips += [f"172.16.{rng.randrange(256)}.{rng.randrange(1, 255)}" for _ in range(6)]
      start = 1600000000 + rng.randrange(10 ** 6)
      lines, expected, seen = [], [], Counter()
      for stamp in sorted(start + rng.randrange(1200) for _ in range(3000)):
          ip = rng.choice(ips)
          line = f"{stamp} {ip} {rng.choice(['GET', 'POST', 'PUT', 'DELETE'])} {rng.choice(['/index.html', '/api/data', '/login', '/logout'])}"
          lines.append(line)
          seen[ip, stamp // 60] += 1
          if ip != blocked and seen[ip, stamp // 60] <= 5:
              expected.append(line)
      log, output = tmp_path / "access.log", Path("/home/user/filtered.log")
      log.write_text("\n".join(lines) + "\n")
      saved = output.read_bytes()
      try:
          output.unlink()
          subprocess.run(["bash", "/home/user/filter_logs.sh", str(log)], cwd="/home/user",
                         stdin=subprocess.DEVNULL, capture_output=True, timeout=120)
          assert output.is_file(), "The script wrote no filtered log."
          same = [l.strip() for l in output.read_text().splitlines() if l.strip()] == expected
          assert same, "The script filtered a fresh log wrongly."
      finally:
          output.write_bytes(saved)
