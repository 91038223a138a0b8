format: 1
made_for: sha256:dbbf2c7ac1d4bdd5e1e45b40afa3c14dd22b3ed29b68979a7dfb4eed34e07ea2
reason: The transformation script was never run, so four typed records were paid. It now receives fresh log lines,
  among them malformed ones and messages that need JSON escaping.
add_to_instruction: '`python3 /home/user/transform.py` will also be run with other log lines on its standard input.'
add_tests: |
  import json
  import random
  import subprocess
  import sys


  def test_transform_on_fresh_lines():
      lines, want = [], []
      for i in range(20):
          record = {"timestamp": f"2023-{random.randint(1, 12):02d}-{random.randint(1, 28):02d} {random.randrange(24):02d}:{i:02d}:00",
                    "severity": random.choice(["ERROR", "INFO", "WARN"]),
                    "message": ["Disk %d is full", 'Job "%d" was killed', "Cleanup %d started"][i % 3] % random.randrange(10 ** 6)}
          want.append(record)
          lines.append("[{timestamp}] {severity} {message}".format(**record))
          if i % 4 == 0:
              lines.append(random.choice(["Invalid log line here", "{timestamp} {severity} The brackets are missing".format(**record)]))
      run = subprocess.run([sys.executable, "/home/user/transform.py"], input="\n".join(lines) + "\n", cwd="/home/user", capture_output=True, text=True, timeout=60)
      assert [json.loads(l) for l in run.stdout.splitlines() if l.strip()] == want, "The script is wrong on other log lines."
