format: 1
made_for: sha256:7c89265f6c3537c2a881502b5feb31bba1a1b24580bf5be98c300c769a41d5f3
reason: The verifier never ran the program, so a hand-written output was paid. The executable now runs on fresh
  logs that cover validation, deduplication and gaps on both sides of the limit.
add_to_instruction: The tests will also run `/home/user/processor` on other input files of the same format.
add_tests: |
  import random
  import subprocess
  from pathlib import Path

  def test_processor_on_fresh_data(tmp_path):
      assert "main" in Path("/home/user/process_metrics.c").read_text(errors="replace")
      assert Path("/home/user/processor").read_bytes()[:4] == b"\x7fELF"
      for trial in range(3):
          t = 1700000000 + random.randint(10, 500)
          rows = [(t - 2, 101, 500)]
          gaps = [0, 0, 1, 2, 4, 5, 6, 9]
          random.shuffle(gaps)
          cpus = random.sample([0, 100] + random.sample(range(1, 100), 7), 9)
          expected = ["timestamp,cpu_usage,memory_mb"]
          for gap, cpu in zip(gaps + [0], cpus):
              memory = random.randint(100, 4000)
              rows.append((t, cpu, memory))
              losers = [(t, cpu, memory - random.randint(1, 99)), (t, cpu - 1, memory + 7), (t, cpu, memory),
                        (t, random.randint(101, 120), memory), (t, 100, -5), (t + 1, -10, memory)]
              rows += random.sample(losers, 4)
              expected.append(f"{t},{cpu},{memory}")
              expected += [f"{t + i},{cpu},{memory}" if gap <= 5 else f"{t + i},-1,-1" for i in range(1, gap + 1)]
              t += gap + 1
          random.shuffle(rows)
          source, target = tmp_path / f"in{trial}.csv", tmp_path / f"out{trial}.csv"
          source.write_text(expected[0] + "\n" + "".join("%d,%d,%d\n" % row for row in rows))
          subprocess.run(["/home/user/processor", str(source), str(target)], cwd="/home/user", capture_output=True, timeout=30)
          assert target.read_text().split() == expected
