format: 1
made_for: sha256:b38138edfd44068827817dbe204ed10af686e0d76d2aa029a88cc22ff79c5295
reason: The C program was never run, so a stub and an answer read off the tiny input were paid, and a list of keywords
  passed as a query. The executable and a new build of the source now run on fresh graphs, and the query must have
  the form of a degree query.
add_to_instruction: The program will also be rebuilt with `gcc` and run without arguments after the two CSV files
  have been replaced by other small graphs of the same format. Each run must write the result for the current files
  to `/home/user/critical_node.txt`.
add_tests: |
  import itertools
  import random
  import re
  import subprocess
  from collections import Counter
  from pathlib import Path


  def _fresh_graph(tie):
      while True:
          n = random.randint(6, 9)
          pairs = random.sample(list(itertools.combinations(range(1, n + 1), 2)), random.randint(8, 13))
          degree = Counter(v for p in pairs for v in p)
          top = max(degree.values())
          best = sorted(v for v in degree if degree[v] == top)
          if (len(best) > 1) == tie:
              return n, [random.sample(p, 2) for p in pairs], f"{best[0]},{top}"


  def test_program_on_fresh_graphs(tmp_path):
      nodes, edges, out = (Path("/home/user", n) for n in ("backup_nodes.csv", "backup_edges.csv", "critical_node.txt"))
      exe = str(tmp_path / "analyze_backup")
      for flags in ([], ["-O2", "-std=c11", "-D_GNU_SOURCE"]):
          if subprocess.run(["gcc", *flags, "/home/user/analyze_backup.c", "-o", exe, "-lm"], capture_output=True).returncode == 0:
              break
      else:
          assert False, "analyze_backup.c does not compile."
      saved = {p: p.read_bytes() for p in (nodes, edges, out) if p.exists()}
      try:
          for tie in (False, True) * 4:
              n, pairs, want = _fresh_graph(tie)
              nodes.write_text("id,label\n" + "".join(f"{i},{random.choice(['Server', 'Router', 'Switch'])}\n" for i in range(1, n + 1)))
              edges.write_text("source,target,type\n" + "".join(f"{a},{b},{random.choice(['CONNECTED_TO', 'SECURES'])}\n" for a, b in pairs))
              for program in (exe, "/home/user/analyze_backup"):
                  out.unlink(missing_ok=True)
                  subprocess.run([program], cwd="/home/user", stdin=subprocess.DEVNULL, capture_output=True, timeout=30)
                  assert out.is_file() and out.read_text().strip() == want, "The program is wrong on another graph."
      finally:
          for p, data in saved.items():
              p.write_bytes(data)


  def test_cypher_query_validation():
      query = re.sub(r"//[^\n]*|/\*.*?\*/", " ", Path("/home/user/validation_query.cypher").read_text(), flags=re.S)
      for pattern, what in (
          (r"\bMATCH\b[^(]*\(", "a MATCH clause with a node pattern"),
          (r"\)\s*<?-\s*(\[[^\]]*\])?\s*->?\s*\(|\bdegree\s*\(", "a relationship pattern"),
          (r"\b(COUNT|SIZE|degree)\s*[({]", "a count of relationships"),
          (r"\bRETURN\b", "a RETURN clause"),
          (r"\bORDER\s+BY\b.*\bDESC", "a descending order"),
          (r"\bLIMIT\s+1\b", "a limit of one row"),
      ):
          assert re.search(pattern, query, re.I | re.S), f"The query lacks {what}."
paths:
  editable_paths:
  - /home/user/backup_nodes.csv
  - /home/user/backup_edges.csv
