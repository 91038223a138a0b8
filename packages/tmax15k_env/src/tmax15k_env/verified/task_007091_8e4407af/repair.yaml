format: 1
made_for: sha256:6f5084660d33af6faa83389250d9f4c107b3f10021eb5f636c42e2287da64338
reason: The hop count could be guessed and the cleaned file was only searched. The file is now compared whole, and
  the script is run on fresh graphs.
add_to_instruction: The checks will also run `shortest_path.py` again on other data in the same format in `/home/user/cleaned_edges.csv`.
add_tests: |
  import pathlib, random, subprocess
  _CLEANED, _RESULT = pathlib.Path('/home/user/cleaned_edges.csv'), pathlib.Path('/home/user/result.txt')
  def test_cleaned_file_is_exact():
      lines = pathlib.Path('/home/user/network_edges.csv').read_text().split()
      assert sorted(_CLEANED.read_text().split()) == sorted(l for l in lines if 'CROSS_JOIN_ERROR' not in l)
  def test_script_on_fresh_graphs():
      saved = {p: p.read_bytes() for p in (_CLEANED, _RESULT)}
      try:
          for hops in random.sample(range(3, 40), 6):
              # No edge advances by more than one layer, so the distance is the layer of the target.
              # The size and shape of the graph do not depend on that layer.
              ids = random.sample(range(2, 999), 900)
              layers = [[1]] + [[ids.pop() for _ in range(random.randint(2, 8))] for _ in range(random.randint(45, 90))]
              layers[hops][0] = 999
              edges = set()
              for i in range(1, len(layers)):
                  for n in layers[i]:
                      edges.add((random.choice(layers[i - 1]), n))
                      for _ in range(random.randint(0, 3)):
                          edges.add((n, random.choice(random.choice(layers[:i + 2]))))
              edges = [(a, b) for a, b in edges if a != b]
              rows = [f'NODE_{a:03},NODE_{b:03},{random.uniform(1, 9):.1f}\n' for a, b in edges]
              random.shuffle(rows)
              _CLEANED.write_text(''.join(rows))
              _RESULT.unlink()
              subprocess.run(['python3', '/home/user/shortest_path.py'], cwd='/home/user', capture_output=True, timeout=20)
              assert _RESULT.read_text().strip() == str(hops)
      finally:
          for p, content in saved.items():
              p.write_bytes(content)
paths:
  input_paths:
  - /home/user/network_edges.csv
