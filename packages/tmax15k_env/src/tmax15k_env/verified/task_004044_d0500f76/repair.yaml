format: 1
made_for: sha256:93cc2da000c975ec8a4ce937f9f20739d5287caaad2eaba86859688daf63681f
reason: The Rust program was never run, so outputs typed from six input lines passed. A new test runs the project
  on random routes that exercise every merging, sorting and diffing rule.
add_to_instruction: The tests will also put other `.route` files and another `previous.txt` of the same formats
  in `/home/user/routes/` and run `cargo run --offline` without arguments in `/home/user/route-compiler`; the program
  must then write both output files for that data.
add_tests: |
  def test_program_on_fresh_routes():
      """The project must merge and compare routes that it has not seen."""
      import random, string, subprocess
      from pathlib import Path
      word = lambda: "".join(random.choices(string.ascii_lowercase, k=8))
      show = lambda k, r: f"{k[0]} {k[1]} [{', '.join(sorted(r[2]))}] -> {r[1]} (Weight: {r[0]})"
      order = lambda table: sorted(table, key=lambda k: (-table[k][0], k))
      bases = ["/" + word() for _ in range(9)]
      keys = random.sample([(m, b) for m in ("GET", "POST", "PUT", "DELETE") for b in bases], 24)
      lines, new, old = [], {}, {k: (5, word(), []) for k in keys[20:]}
      for i, k in enumerate(keys[:20]):
          rivals = [(random.choice([5, 20, 100]), word(), [word() for _ in range(random.randint(0, 3))]) for _ in range(random.randint(1, 4))]
          for w, h, ps in rivals:
              query = "?" + "&".join(f"{p}={word()}" for p in ps) if ps else ""
              lines.append(f"{k[0]} {k[1]}{query} {h} {w}\n")
          w, h, ps = new[k] = min(rivals, key=lambda r: (-r[0], r[1]))
          if i % 5:
              old[k] = [(w, h, ps), (w + 1, h, ps), (w, word(), ps), (w, h, ps + [word()])][i % 5 - 1]
      random.shuffle(lines)
      diff = [f"{'ADDED' if k not in old else 'REMOVED' if k not in new else 'MODIFIED'}: {k[0]} {k[1]}"
              for k in sorted(keys) if old.get(k) != new.get(k)]
      folder = Path("/home/user/routes")
      outputs = {Path("/home/user/merged.txt"): [show(k, new[k]) for k in order(new)], Path("/home/user/diff.txt"): diff}
      files = list(folder.glob("*.route"))
      saved = {p: p.read_bytes() for p in [*files, folder / "previous.txt", *outputs] if p.exists()}
      extra = folder / f"{word()}.route"
      files.append(extra)
      try:
          for i, p in enumerate(files):
              p.write_text("".join(lines[i::len(files)]))
          (folder / "previous.txt").write_text("".join(show(k, old[k]) + "\n" for k in order(old)))
          for p in outputs:
              p.unlink(missing_ok=True)
          run = subprocess.run(["cargo", "run", "--offline", "-q"], cwd="/home/user/route-compiler",
                               stdin=subprocess.DEVNULL, capture_output=True, text=True, timeout=240)
          for p, expected in outputs.items():
              assert p.is_file(), f"{p} was not written. {run.stderr}"
              assert [line.strip() for line in p.read_text().splitlines() if line.strip()] == expected
      finally:
          extra.unlink(missing_ok=True)
          for p, data in saved.items():
              p.write_bytes(data)
paths:
  editable_paths:
  - /home/user/routes
