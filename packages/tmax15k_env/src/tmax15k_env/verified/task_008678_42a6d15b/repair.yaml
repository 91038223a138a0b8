format: 1
made_for: sha256:bec92d0eb01a7d41f5cae98e722444dc2bc8f6cbd64e4b58009bab2401edf067
reason: The expected total equals a number in the instruction and the script was never run. A new test runs the
  repaired script on random captures.
add_to_instruction: Your fixed script will also be run as `bash /home/user/monitor.sh <dump_file>` on other dumps
  of the same format. It must exit with status 0 and print the total uptime for that dump, as a bare integer, on
  the last line of its standard output.
add_tests: |
  def test_monitor_on_other_dumps(tmp_path):
      """The repaired script computes the uptime of other captures."""
      import base64, random, re, subprocess
      answer = "/home/user/final_uptime.txt"
      saved = open(answer, "rb").read() if os.path.isfile(answer) else None
      try:
          for k in range(2):
              gaps = [random.randint(1, 19) for _ in range(9)] + [20, 21, random.randint(22, 60)]
              random.shuffle(gaps)
              gaps = [random.randint(1, 19)] + gaps + [random.randint(1, 19)]
              times = [1700000000 + random.randint(0, 1000)]
              for g in gaps:
                  times.append(times[-1] + g)
              beats = [("node-1", t) for t in times] + [("node-2", times[-1] + 3)]
              random.shuffle(beats)
              dump = tmp_path / f"traffic{k}.dump"
              with open(dump, "w") as f:
                  for node, t in beats:
                      s = t - 1700000000
                      f.write(f"12:{s // 60:02d}:{s % 60:02d}.000 IP 10.0.0.2.1234 > 10.0.0.1.8080: UDP, length 32\n")
                      f.write("E.. ....  " + base64.b64encode(f"{node}:{t}:OK".encode()).decode() + "\n")
              r = subprocess.run(["bash", "/home/user/monitor.sh", str(dump)], cwd="/home/user",
                                 capture_output=True, text=True, timeout=60)
              assert r.returncode == 0, "monitor.sh failed on another dump."
              assert r.stdout.strip().splitlines()[-1:] == [str(sum(g for g in gaps if g <= 20))], \
                  "monitor.sh printed the wrong uptime for another dump."
      finally:
          if saved is not None:
              with open(answer, "wb") as f:
                  f.write(saved)
