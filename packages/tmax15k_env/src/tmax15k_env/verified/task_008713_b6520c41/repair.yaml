format: 1
made_for: sha256:50183098651e91cc4c7c9efb1de56522eacfa89a6aa9006c250961daf8c10f01
reason: Neither the matcher nor the pipeline was run, so stubs beside a typed-in CSV were paid. Both are now run
  on random names and compared with a reference.
add_to_instruction: The compiled `matcher` and `pipeline.sh` will be run again with other input data and another
  master list.
add_tests: |
  def _random_case():
      """Return the text of a data file, of a master list, and the expected rows."""
      import random

      def word():
          return "".join(random.choices("abcdelmnorst", k=random.randint(3, 7)))

      def distance(a, b):
          row = list(range(len(b) + 1))
          for i, x in enumerate(a, 1):
              new = [i]
              for j, y in enumerate(b, 1):
                  new.append(min(row[j] + 1, new[-1] + 1, row[j - 1] + (x != y)))
              row = new
          return row[-1]

      master = [word() + " " + word() for _ in range(8)]
      # The first name is equally close to two entries, so their order decides.
      stem = word() + " " + word()
      master += [stem + "z", stem + "y"]
      names = [stem + "x"]
      for _ in range(15):
          name = random.choice(master)
          for _ in range(random.randint(0, 3)):
              k = random.randrange(1, len(name) - 1)
              name = name[:k] + random.choice(["", "u", "u" + name[k]]) + name[k + 1:]
          names.append(name)
      data, expected = "", []
      for i, name in enumerate(names, 1):
          raw = "".join(random.choice([c, c.upper()]) for c in name)
          data += f"{i},{' ' * random.randint(0, 3)}{raw}{' ' * random.randint(0, 3)}\n"
          best = min(master, key=lambda m: distance(name, m))
          expected.append(f"{i},{name},{best},{distance(name, best)}")
      return data, "\n".join(master) + "\n", expected


  def _rows(path):
      assert path.is_file(), f"{path} was not written."
      return [line.strip() for line in path.read_text().splitlines() if line.strip()]


  def test_matcher_on_new_data(tmp_path):
      import subprocess

      assert os.path.getsize("/home/user/local_process/matcher.cpp") > 0, "matcher.cpp is empty."
      data, master, expected = _random_case()
      paths = [tmp_path / n for n in ("in.csv", "names.txt", "out.csv")]
      paths[0].write_text(data)
      paths[1].write_text(master)
      subprocess.run(["/home/user/local_process/matcher", *map(str, paths)], capture_output=True, timeout=60)
      assert _rows(paths[2]) == expected


  def test_pipeline_on_new_data():
      import subprocess
      from pathlib import Path

      data, master, expected = _random_case()
      paths = [Path("/home/user", n) for n in (
          "remote_in/data.csv", "master_list.txt", "local_process/data.csv",
          "local_process/processed_data.csv", "remote_out/processed_data.csv")]
      saved = {p: p.read_bytes() for p in paths if p.is_file()}
      try:
          paths[0].write_text(data)
          paths[1].write_text(master)
          for p in paths[2:]:
              p.unlink(missing_ok=True)
          subprocess.run(["bash", "/home/user/local_process/pipeline.sh"], cwd="/home/user/local_process",
                         stdin=subprocess.DEVNULL, capture_output=True, timeout=120)
          assert _rows(paths[4]) == expected
      finally:
          for p in paths:
              if p in saved:
                  p.write_bytes(saved[p])
              else:
                  p.unlink(missing_ok=True)
paths:
  unclassed_paths:
  - /home/user/remote_in/data.csv
  - /home/user/master_list.txt
