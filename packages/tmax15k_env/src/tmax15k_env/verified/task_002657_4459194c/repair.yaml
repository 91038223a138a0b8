format: 1
made_for: sha256:b08bfb92316da0cd47a657e08c0287b029d3fe4d7489d354aba59a9c9f7003f2
reason: The program was never built or run. It is now compiled, must call mmap, and is run on random records.
add_to_instruction: Extract the file to `/home/user/dataset/measurements.bin`. The tests will also compile `process.cpp`
  with `g++`, put other records at that path, and run the program without arguments.
add_tests: |
  def test_program_on_other_records(tmp_path):
      import random
      import struct
      import subprocess
      from pathlib import Path
      program = tmp_path / "process"
      for flags in ([], ["-std=c++20"]):
          build = subprocess.run(["g++", *flags, "/home/user/process.cpp", "-o", str(program)], capture_output=True, text=True, timeout=120)
          if build.returncode == 0:
              break
      assert build.returncode == 0, build.stderr
      calls_mmap = b"\0mmap" in program.read_bytes()
      assert calls_mmap, "The program does not call mmap."
      data, out = Path("/home/user/dataset/measurements.bin"), Path("/home/user/high_values.csv")
      saved = {p: p.read_bytes() if p.exists() else None for p in (data, out)}
      values = [random.randrange(10000) / 100 for _ in range(random.randint(300, 1500))] + [79.99, 80.0]
      first = random.randrange(1000)
      records = [(first + i, 1600000000 + 10 * i + random.randrange(10), v) for i, v in enumerate(values)]
      try:
          data.write_bytes(b"".join(struct.pack("<IQf", *r) for r in records))
          out.unlink()
          subprocess.run([str(program)], cwd="/home/user", stdin=subprocess.DEVNULL, capture_output=True, timeout=60)
          assert out.read_text().split() == ["id,timestamp,value"] + ["%d,%d,%.2f" % r for r in records if r[2] >= 80]
      finally:
          for path, content in saved.items():
              if content is None:
                  path.unlink(missing_ok=True)
              else:
                  path.write_bytes(content)
