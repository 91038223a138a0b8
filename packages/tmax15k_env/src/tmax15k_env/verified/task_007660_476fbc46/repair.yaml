format: 1
made_for: sha256:1f6c2f4f06369aa2ab5d4b2e79513bed32b47a963c95026be1b4abf459713e9a
reason: The verifier never ran the Rust program, and the answer could be worked out by eye from seven edges. The
  program is now run on fresh random graphs, node types and reference distributions and compared with a reference.
add_to_instruction: The tests will run your program again with `cargo run --offline` in `/home/user/graph_compare`,
  without arguments, after the input files have been replaced by others of the same format.
add_tests: |
  def _run_project():
      import os, subprocess
      from pathlib import Path
      project = Path("/home/user/graph_compare")
      assert any(project.rglob("*.rs")), "There is no Rust source."
      options = dict(cwd=project, stdin=subprocess.DEVNULL, capture_output=True, text=True, timeout=240)
      release = (project / "target/release").is_dir() and not (project / "target/debug").is_dir()
      run = subprocess.run(["cargo", "run", "--offline", "-q"] + ["--release"] * release, **options)
      if run.returncode:
          # A project whose crates are not cached cannot be rebuilt offline, so its built program is used.
          built = [p for p in project.glob("target/*/*")
                   if p.is_file() and os.access(p, os.X_OK) and p.read_bytes()[:4] == b"\x7fELF"]
          assert built, run.stderr
          run = subprocess.run([str(max(built, key=os.path.getmtime))], **options)
      assert run.returncode == 0, run.stderr


  def test_program_on_fresh_data():
      import collections, itertools, json, random
      from pathlib import Path
      files = [Path("/home/user", n) for n in ("networks/graph_1.txt", "networks/graph_2.txt", "node_types.csv",
                                               "reference_dist.json", "tvd_result.txt")]
      *graphs, types_path, reference_path, out = files
      saved = {p: p.read_bytes() for p in files}
      try:
          for _ in range(3):
              types = dict(enumerate(random.sample("ABC" * 4, 12), 1))
              counts = collections.Counter()
              while len(counts) < 3:
                  counts.clear()
                  for path in graphs:
                      edges = random.sample(list(itertools.combinations(types, 2)), random.randint(9, 14))
                      path.write_text("".join(f"{u} {v}\n" for u, v in edges))
                      for start in (n for n in types if types[n] == "A"):
                          seen, frontier, distance = {start}, {start}, 0
                          while frontier:
                              frontier = {b for e in edges for a, b in (e, e[::-1]) if a in frontier} - seen
                              seen |= frontier
                              distance += 1
                              counts.update(distance for n in frontier if types[n] == "B")
              cuts = [0, *sorted(random.sample(range(1, 100), 3)), 100]
              reference = {k: (b - a) / 100 for k, a, b in zip(sorted(random.sample(range(1, 7), 4)), cuts, cuts[1:])}
              types_path.write_text("node_id,type\n" + "".join(f"{n},{t}\n" for n, t in types.items()))
              reference_path.write_text(json.dumps(reference, indent=2) + "\n")
              total = sum(counts.values())
              expected = sum(abs(counts[k] / total - reference.get(k, 0)) for k in {*counts, *reference}) / 2
              out.unlink()
              _run_project()
              assert abs(float(out.read_text()) - expected) < 1e-4
      finally:
          for path, content in saved.items():
              path.write_bytes(content)
paths:
  editable_paths:
  - /home/user/networks/graph_1.txt
  - /home/user/networks/graph_2.txt
  - /home/user/node_types.csv
  - /home/user/reference_dist.json
