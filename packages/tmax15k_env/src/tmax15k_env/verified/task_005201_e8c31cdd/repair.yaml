format: 1
made_for: sha256:59df43586e63ead57ec835ae364d12d4b64547243fc64cb11fc466621aaaa852
reason: The verifier never ran the program, and the report could be typed from the eight transfers. The program
  is now run on fresh random graphs with cycles, ties and paths over the hop limit, and its whole report is compared
  with a reference.
add_to_instruction: The tests will run `/home/user/audit` again, without arguments, after the two CSV files have
  been replaced by others of the same format.
add_tests: |
  def _fresh_graph():
      import itertools, random
      while True:
          others = [f"A{n}" for n in random.sample(range(101, 200), 7)]
          high = set(random.sample(others, 3))
          nodes = ["A100"] + others
          edges = {pair: 1000 * random.randint(1, 6)
                   for pair in random.sample(list(itertools.permutations(nodes, 2)), 22)}
          found, too_long = [], False
          for hops in range(1, 5):
              for rest in itertools.permutations(others, hops):
                  path = ("A100",) + rest
                  steps = list(zip(path, rest))
                  if rest[-1] in high and all(s in edges for s in steps):
                      if hops == 4:
                          too_long = True
                      else:
                          found.append((rest[-1], -sum(edges[s] for s in steps), "->".join(path)))
          has_tie = len({f[:2] for f in found}) < len(found)
          if too_long and has_tie and len(found) <= 30 and any(f[2].count("->") == 3 for f in found):
              lines = [f"{dest},{text},{-total},{rank}"
                       for dest, group in itertools.groupby(sorted(found), lambda f: f[0])
                       for rank, (_, total, text) in enumerate(group, 1)]
              return nodes, high, edges, lines


  def test_program_on_fresh_data():
      import subprocess
      from pathlib import Path
      home = Path("/home/user")
      assert (home / "audit").read_bytes()[:4] == b"\x7fELF", "The program is not compiled."
      assert (home / "audit.c").read_bytes().strip(), "The source is empty."
      files = accounts, transfers, out = [home / n for n in
                                          ("audit_data/accounts.csv", "audit_data/transfers.csv", "flagged_paths.csv")]
      saved = {p: p.read_bytes() for p in files}
      try:
          for _ in range(4):
              nodes, high, edges, expected = _fresh_graph()
              accounts.write_text("".join(f"{n},{'HIGH' if n in high else 'LOW'}\n" for n in sorted(nodes)))
              transfers.write_text("".join(f"T{i},{a},{b},{v}\n" for i, ((a, b), v) in enumerate(edges.items(), 1)))
              out.unlink()
              subprocess.run([str(home / "audit")], cwd=home, stdin=subprocess.DEVNULL, capture_output=True, timeout=60)
              assert out.read_text().split() == expected
      finally:
          for path, content in saved.items():
              path.write_bytes(content)
paths:
  editable_paths:
  - /home/user/audit_data/accounts.csv
  - /home/user/audit_data/transfers.csv
