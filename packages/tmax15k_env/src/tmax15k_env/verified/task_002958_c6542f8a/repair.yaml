format: 1
made_for: sha256:4cfb9ccdd57f2f1050521e2af8b21b6847d35c3d04564e9100b57b8340facf0e
reason: The Go program was never built or run, so a fixed JSON file was paid. It is now built and run on a random
  database with co-authors and a tie, and the answer for the handed-out data is a constant.
add_to_instruction: The tests will also build `/home/user/analyzer.go` offline with `go build` in `/home/user`,
  put other rows in the tables of `dataset.db`, and run the program without arguments; it must then write the JSON
  file for those rows. If no driver can be fetched, the program may reach SQLite in any other way that the machine
  offers.
add_tests: |
  def test_program_on_other_data(tmp_path):
      import random
      import shutil
      import subprocess
      from pathlib import Path
      assert os.path.isfile("/home/user/analyzer.go"), "The Go program is missing."
      program = str(tmp_path / "analyzer")
      env = dict(os.environ, GOPROXY="off")
      env.setdefault("HOME", "/root")
      # The build may rely on a module cache of either account, or on other files of its package.
      for extra, target in [({}, "analyzer.go"), ({}, "."), ({"GOPATH": "/home/user/go"}, "analyzer.go")]:
          build = subprocess.run([shutil.which("go") or "/usr/bin/go", "build", "-o", program, target],
                                 cwd="/home/user", env={**env, **extra}, capture_output=True, text=True, timeout=300)
          if build.returncode == 0:
              break
      assert build.returncode == 0, build.stderr

      names = ["%s %s" % (first, random.choice(["Stone", "Reed", "Hall"]))
               for first in random.sample(["Ann", "Bob", "Cid", "Dee", "Eve", "Fay", "Gus", "Hal", "Ivy", "Jon"], 8)]
      pubs = list(range(101, 131))
      authored = {i: random.sample(pubs, random.randint(2, 6)) for i in range(1, 9)}
      references = [(s, t) for t in pubs for s in random.sample(pubs, random.randint(0, 6)) if s != t]

      def citations(i):
          return sum(t in authored[i] for _, t in references)

      # Two researchers share the lead, and their names are in the opposite order to their ids.
      authored[1] = authored[2] = authored[max(authored, key=citations)]
      names[:2] = sorted(names[:2], reverse=True)
      expected = [{"researcher_id": i, "full_name": names[i - 1], "total_publications": len(authored[i]),
                   "total_citations": citations(i)}
                  for i in sorted(authored, key=lambda i: (-citations(i), names[i - 1]))[:5]]
      saved = {p: p.read_bytes() for p in (Path(DB_PATH), Path(JSON_PATH))}
      try:
          conn = sqlite3.connect(DB_PATH)
          for table in ("references_tbl", "authorship", "publications", "researchers"):
              conn.execute("DELETE FROM " + table)
          conn.executemany("INSERT INTO researchers VALUES (?, ?, 'MIT')", list(enumerate(names, 1)))
          conn.executemany("INSERT INTO publications VALUES (?, ?, 1990)", [(p, "Paper %d" % p) for p in pubs])
          conn.executemany("INSERT INTO authorship VALUES (?, ?, ?)",
                           [(i, p, n) for p in pubs for n, i in enumerate([i for i in authored if p in authored[i]], 1)])
          conn.executemany("INSERT INTO references_tbl VALUES (?, ?)", references)
          conn.commit()
          conn.close()
          os.remove(JSON_PATH)
          run = subprocess.run([program], cwd="/home/user", stdin=subprocess.DEVNULL, capture_output=True, text=True, timeout=60)
          assert run.returncode == 0, run.stderr
          with open(JSON_PATH) as f:
              assert [{k: r.get(k) for k in expected[0]} for r in json.load(f)] == expected
      finally:
          for path, content in saved.items():
              path.write_bytes(content)


  def test_json_content_matches_expected():
      keys = ("researcher_id", "full_name", "total_publications", "total_citations")
      with open(JSON_PATH) as f:
          rows = [tuple(r.get(k) for k in keys) for r in json.load(f)]
      assert rows == [(1, "Dr. Alan Turing", 2, 6), (5, "Claude Shannon", 2, 4), (4, "John von Neumann", 1, 3),
                      (6, "Donald Knuth", 1, 2), (2, "Grace Hopper", 2, 1)]
paths:
  editable_paths:
  - /home/user/dataset.db
