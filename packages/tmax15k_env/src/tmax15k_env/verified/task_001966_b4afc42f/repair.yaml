format: 1
made_for: sha256:479fd5db7560b1503c01da557bb30e1e32d645c2b323c7b69d055c7a033b356c
reason: The verifier never ran the library or the script. The library, both as delivered and rebuilt from its source,
  now counts fresh values, and the script runs on fresh data with ties.
add_to_instruction: The tests will also call the library's functions directly (as delivered and as rebuilt from
  `counter.c`), and run `python3 /home/user/migrate.py` after replacing `/home/user/data.bin` with other data of
  the same format and value range.
add_tests: |
  import json
  import random
  import struct
  import subprocess
  import sys
  from collections import Counter
  from pathlib import Path

  _LIBRARY_DRIVER = """
  import ctypes, json, sys
  lib = ctypes.CDLL(sys.argv[1])
  answers = []
  for batches in json.load(sys.stdin):
      lib.init_counter()
      for batch in batches:
          lib.add_values((ctypes.c_int * len(batch))(*batch), len(batch))
      answers.append([lib.get_count(v) for v in range(-1000, 1001)])
  with open(sys.argv[2], "w") as f:
      json.dump(answers, f)
  """

  def test_library_counts(tmp_path):
      built, answers = tmp_path / "built.so", tmp_path / "answers.json"
      subprocess.run(["gcc", "-O1", "-DFAST_MODE", "-fPIC", "-shared", "/home/user/counter.c", "-o", str(built), "-lm"], check=True, timeout=60)
      rounds = [[[random.randint(-1000, 1000) for _ in range(1500)] for _ in range(2)] for _ in range(2)]
      counts = [Counter(a + b) for a, b in rounds]
      for library in ("/home/user/libcounter.so", str(built)):
          subprocess.run([sys.executable, "-c", _LIBRARY_DRIVER, library, str(answers)], input=json.dumps(rounds), text=True, check=True, timeout=60)
          assert json.loads(answers.read_text()) == [[c[v] for v in range(-1000, 1001)] for c in counts]
          answers.unlink()

  def test_script_on_fresh_data():
      data, result, benchmark = (Path("/home/user", n) for n in ("data.bin", "result.txt", "benchmark.json"))
      saved = {p: p.read_bytes() for p in (data, result, benchmark)}
      pool = random.sample(range(-1000, 1001), 1000)
      values = random.choices(pool[8:], k=4000)
      for value, count in zip(pool, (300, 200, 200, 150, 100, 100, 100, 90)):
          values += [value] * count
      random.shuffle(values)
      counts = Counter(values)
      top = sorted(counts, key=lambda v: (counts[v], v), reverse=True)[:5]
      try:
          data.write_bytes(struct.pack(f"<{len(values)}i", *values))
          result.unlink()
          benchmark.unlink()
          subprocess.run([sys.executable, "/home/user/migrate.py"], cwd="/home/user", check=True, timeout=120)
          assert result.read_text().split() == [str(v) for v in top]
          assert json.loads(benchmark.read_text()) == {"status": "success", "language": "python3+C"}
      finally:
          for p, content in saved.items():
              p.write_bytes(content)
paths:
  editable_paths:
  - /home/user/data.bin
