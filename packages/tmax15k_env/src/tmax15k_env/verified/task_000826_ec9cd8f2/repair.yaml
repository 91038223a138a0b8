format: 1
made_for: sha256:7275030d3ca29a635d00d7be5bef77ab9936626735ce5bf18e2565d6d73333d0
reason: Neither the filter nor the pipeline was run. A new test runs the filter, a new build of it and the pipeline
  on random readings.
add_to_instruction: The tests will also rebuild the filter with `gcc` and run it on other lines, and will run `/home/user/run_pipeline.sh`
  with other files in `/home/user/data/`.
add_tests: |
  def test_programs_on_fresh_data(tmp_path):
      """The filter, a new build of it and the pipeline must all handle other readings."""
      import os, random, subprocess
      from pathlib import Path
      payloads = [os.urandom(n).hex() for n in (3, 6, 100)]
      rows = [("2023-10-25T14:%02d" % random.randint(30, 33), random.randint(0, 59), "S%d" % random.randint(1, 2),
               random.choice(payloads)) for _ in range(40)]
      lines = ["%s:%02dZ,%s,%s\n" % row for row in rows]

      def aligned(payload_rows):
          result = []
          for minute, _, sensor, payload in payload_rows:
              value = 5381
              for byte in payload.encode():
                  value = (value * 33 + byte) % 2 ** 64
              result.append("%s:00Z,%s,%d" % (minute, sensor, value))
          return result

      rebuilt = str(tmp_path / "rebuilt")
      subprocess.run(["gcc", "/home/user/align_hash.c", "-o", rebuilt, "-lm"], check=True, capture_output=True, timeout=60)
      for program in ("/home/user/align_hash", rebuilt):
          run = subprocess.run([program], input="".join(lines), capture_output=True, text=True, timeout=30)
          assert run.stdout.split() == aligned(rows)
      files = [Path("/home/user/data/stream%d.csv" % i) for i in (1, 2, 3)]
      out = Path("/home/user/final_output.csv")
      saved = {p: p.read_bytes() for p in files + [out] if p.exists()}
      try:
          for i, p in enumerate(files):
              p.write_text("".join(lines[i::3]))
          out.unlink()
          subprocess.run(["bash", "/home/user/run_pipeline.sh"], cwd="/home/user", stdin=subprocess.DEVNULL,
                         capture_output=True, timeout=60)
          assert out.read_text().split() == sorted(set(aligned(rows)))
      finally:
          files[2].unlink(missing_ok=True)
          for p, data in saved.items():
              p.write_bytes(data)
paths:
  editable_paths:
  - /home/user/data
