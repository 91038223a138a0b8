format: 1
made_for: sha256:a4dc7e1b3ce0e878fa64fea7ac213d80e2ebf0ba3eabc07cd8d4954bc5f24224
reason: The orchestrator was never run, and the parser and calc_node were tried on one visible value, so canned
  stubs were paid. All three now run on random data, and calc_node must be a binary linked against the library.
  The parser was refused for the word xrange, which the handed-out file has in a comment. It is now judged only
  by running it under Python 3.
add_to_instruction: Build the C project in `c_src/build` and keep the parser's output format. The parser and `process_graph.sh`
  will be run again from `/home/user/data_migration` on other node files placed in `nodes/`.
add_tests: |
  def test_calc_node_is_built_and_linked():
      import random
      import subprocess

      exe = "/home/user/data_migration/c_src/build/calc_node"
      with open(exe, "rb") as f:
          content = f.read()
      assert content.startswith(b"\x7fELF") and b"libmathops" in content, "calc_node is not linked against mathops."
      for value in random.sample(range(1, 200), 4):
          run = subprocess.run([exe, str(value)], capture_output=True, text=True, timeout=30)
          assert run.stdout.strip() == str((value ^ 0x5A) + 12)


  def test_pipeline_on_a_new_graph():
      """The parser and the orchestrator must handle a random graph with shared dependencies."""
      import random
      import string
      import subprocess
      from pathlib import Path

      base = Path("/home/user/data_migration")
      names = ["".join(random.choices(string.ascii_lowercase, k=8)) for _ in range(8)]
      # The last node cannot be reached from the first.
      shape = [[1, 2, 3], [4, 5], [4, 6], [], [6], [], [], [5]]
      deps = {n: [names[i] for i in random.sample(s, len(s))] for n, s in zip(names, shape)}
      value = {n: random.randint(1, 120) for n in names}
      order = []

      def visit(name):
          if name not in order:
              for dep in deps[name]:
                  visit(dep)
              order.append(name)

      visit(names[0])
      total = 0
      for name in order:
          total = (total * 3 + (value[name] ^ 0x5A) + 12) % 100000

      files = {n: base / "nodes" / f"{n}.node" for n in names}
      start, result = str(files[names[0]]), base / "result.txt"
      saved = result.read_bytes()
      try:
          for n, path in files.items():
              path.write_text("DEPS: %s\nVALUE: %d\n" % (", ".join(d + ".node" for d in deps[n]), value[n]))
          parsed = subprocess.run(["python3", str(base / "dag_parser.py"), start], capture_output=True, text=True, timeout=60)
          assert parsed.returncode == 0, parsed.stderr
          assert "".join(parsed.stdout.split()) == "VALUE:%dDEPS:%s" % (
              value[names[0]], ",".join(d + ".node" for d in deps[names[0]]))
          result.unlink()
          subprocess.run(["bash", str(base / "process_graph.sh"), start], cwd=base,
                         stdin=subprocess.DEVNULL, capture_output=True, timeout=120)
          assert result.is_file(), "process_graph.sh did not write result.txt."
          lines = [line.strip() for line in result.read_text().splitlines() if line.strip()]
          assert lines == [f"Processed: {n}" for n in order] + [f"Final Accumulator: {total}"]
      finally:
          for path in files.values():
              path.unlink(missing_ok=True)
          result.write_bytes(saved)


  def test_python_parser_migrated(tmp_path):
      import random, subprocess
      value = random.randint(1, 500)
      node = tmp_path / "leaf.node"
      node.write_text(f"DEPS: \nVALUE: {value}\n")
      run = subprocess.run(["python3", "/home/user/data_migration/dag_parser.py", str(node)],
                           cwd="/home/user/data_migration", capture_output=True, text=True, timeout=60)
      assert run.returncode == 0, run.stderr
      assert run.stdout.split() == ["VALUE:", str(value), "DEPS:", "NONE"], "The parser's output is wrong."
paths:
  editable_paths:
  - /home/user/data_migration/c_src/CMakeLists.txt
  - /home/user/data_migration/dag_parser.py
  - /home/user/data_migration/nodes/leaf1.node
