format: 1
made_for: sha256:0e2532a918d9eb7575f241dd4daadb32d4eae798eb7d1c95cb853cedd223113e
reason: The program was never run, so an output typed from the short input passed. A new test runs both the executable
  and a new build of the source on a random tree.
add_to_instruction: The tests will also put another tree of the same format, with its rows in any order, in `/home/user/input_graph.csv`,
  and run without arguments both your executable and a new `gcc` build of `/home/user/build_paths.c`; each must
  write the right output file for that tree.
add_tests: |
  @pytest.mark.parametrize("rebuild", [False, True])
  def test_program_on_fresh_graph(rebuild, tmp_path):
      """The executable and a new build of its source must resolve an unseen tree."""
      import json, random, string, subprocess
      from pathlib import Path
      exe = "/home/user/build_paths"
      if rebuild:
          exe = str(tmp_path / "build_paths")
          build = subprocess.run(["gcc", "/home/user/build_paths.c", "-o", exe, "-lm"], capture_output=True, text=True, timeout=120)
          assert build.returncode == 0, build.stderr
      paths, rows, expected = {0: []}, [], []
      for i in range(1, random.randint(25, 45)):
          parent = 0 if i in (1, 9) else i - 1 if i <= 5 else random.choice([k for k in paths if len(paths[k]) < 5])
          name = "".join(random.choices(string.ascii_lowercase, k=random.randint(4, 10))).title()
          paths[i] = paths[parent] + [name]
          rows.append(f"{i},{parent},{name}\n")
          expected.append({"id": i, "name": name, "path": paths[i]})
      random.shuffle(rows)
      src, out = Path("/home/user/input_graph.csv"), Path("/home/user/output_docs.jsonl")
      saved = {p: p.read_bytes() for p in (src, out) if p.exists()}
      try:
          src.write_text("node_id,parent_id,node_name\n" + "".join(rows))
          out.unlink(missing_ok=True)
          subprocess.run([exe], cwd="/home/user", stdin=subprocess.DEVNULL, capture_output=True, timeout=30)
          assert out.is_file(), "The program did not write the output file."
          assert [json.loads(line) for line in out.read_text().splitlines() if line.strip()] == expected
      finally:
          for p, data in saved.items():
              p.write_bytes(data)
paths:
  editable_paths:
  - /home/user/input_graph.csv
