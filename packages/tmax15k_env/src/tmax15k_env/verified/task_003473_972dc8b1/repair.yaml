format: 1
made_for: sha256:26aca580a3b995ff6ed06886b8bfe2fe9afa96fd50f8a2db1e59ed3bc47f9f58
reason: The verifier demanded lower-case node names that the instruction never asks for, and it graded only the
  handed-out corpus, whose paths tell the labels. The edges are now compared in any case and order, the binary is
  rebuilt with make, and it is judged on fresh files with neutral names, including cycles that close only through
  the memo's edges. No test reads the handed-out corpus any more.
add_to_instruction: Node names in `missing_edges.txt` may be in upper or lower case. The tests will rebuild `dep_resolver`
  with `make all` and run it from `/home/user/system_builder` on new files of the same format, some of which use
  the nodes of `missing_edges.txt` as you spelled them.
remove_tests:
- test_adversarial_corpus
add_tests: |
  import os
  import random
  import string
  import subprocess
  from pathlib import Path

  _PROJECT = Path("/home/user/system_builder")

  def _written_edges():
      lines = (_PROJECT / "missing_edges.txt").read_text().splitlines()
      return [tuple(node.strip() for node in line.split("->")) for line in lines if line.strip()]

  def test_missing_edges_file():
      edges = sorted(tuple(node.lower() for node in edge) for edge in _written_edges())
      assert edges == [("core", "network"), ("database", "render"), ("network", "database")]

  def test_make_builds_the_resolver():
      binary = _PROJECT / "dep_resolver"
      binary.unlink()
      subprocess.run(["make", "all"], cwd=_PROJECT, check=True, capture_output=True, timeout=180)
      assert binary.read_bytes()[:4] == b"\x7fELF"
      assert any(_PROJECT.rglob("librust_backend.so")), "The Rust library was not built."

  def test_fresh_dependency_files(tmp_path):
      def text(edges):
          return "".join("%s->%s\n" % edge for edge in random.sample(edges, len(edges))).encode()

      cases = [(b"A->B\nB->C\nC->D\n", True), (b"A->B\nB->C\nC->A\n", False), (b"A->B\nB->C\n\xff\xfe\n", False)]
      for _ in range(12):
          nodes = random.sample(string.ascii_uppercase, random.randint(5, 10))
          chain = list(zip(nodes, nodes[1:]))
          i = random.randrange(len(nodes) - 2)
          first, last = nodes[i], random.choice(nodes[i + 2:])
          clean = text(chain + [(first, last)])
          odd = random.choice([bytes([random.randint(128, 255)]), "\u00e9".encode(), "\u0410".encode()])
          cases += [(clean, True), (text(chain + [(last, first)]), False),
                    (clean.replace(first.encode(), first.encode() + odd), False)]
      # The memo's nodes are spelled as the solution spells them, so letter case does not matter.
      spelling = {node.lower(): node for edge in _written_edges() for node in edge}
      memo = [spelling[node] for node in ("core", "network", "database", "render")]
      for i in range(4):
          for j in range(4):
              if i != j:
                  via = random.choice(string.ascii_uppercase)
                  cases.append((text([(memo[i], via), (via, memo[j])]), i < j))
      random.shuffle(cases)
      for content, valid in cases:
          path = tmp_path / (os.urandom(6).hex() + ".txt")
          path.write_bytes(content)
          run = subprocess.run([str(_PROJECT / "dep_resolver"), str(path)], cwd=_PROJECT, capture_output=True, timeout=20)
          assert (run.returncode == 0) == valid, f"Wrong exit code {run.returncode} for {content!r}."
paths:
  unclassed_paths:
  - /app/corpus/clean
  - /app/corpus/evil
closes:
- hands-out-corpus
