format: 1
made_for: sha256:f265c4999314b372192964b62ecd1cc84cc7708809b62cea2d3b5efde4043bec
reason: Two fixed paths could be canned. The script is now run on fresh random graphs, and any shortest directed
  path is accepted.
add_to_instruction: The checks will also run the script with other jobs and other data in the same format in `/home/user/etl_dependencies.csv`.
  Paths go from upstream to downstream jobs.
add_tests: |
  import os, random, subprocess
  from pathlib import Path

  def test_shortest_paths_on_fresh_graphs():
      data = Path("/home/user/etl_dependencies.csv")
      saved = data.read_bytes()
      try:
          for _ in range(3):
              jobs = ["job_" + os.urandom(4).hex() for _ in range(30)]
              edges = {(a, b) for i, a in enumerate(jobs) for k, b in enumerate(jobs[i + 1:i + 6]) if k == 0 or random.random() < 0.3}
              data.write_text("".join(f"{a},{b}\n" for a, b in random.sample(sorted(edges), len(edges))))
              for _ in range(5):
                  start, end = random.choice(jobs[:10]), random.choice(jobs[18:])
                  reached, steps = {start}, 0
                  while end not in reached:
                      reached, steps = reached | {b for a, b in edges if a in reached}, steps + 1
                  r = subprocess.run(["/home/user/analyze_deps.sh", start, end], cwd="/home/user", capture_output=True, text=True, timeout=30)
                  path = r.stdout.strip().split("->")
                  assert (path[0], path[-1], len(path)) == (start, end, steps + 1)
                  assert set(zip(path, path[1:])) <= edges
      finally:
          data.write_bytes(saved)
