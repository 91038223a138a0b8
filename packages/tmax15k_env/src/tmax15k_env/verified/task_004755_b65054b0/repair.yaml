format: 1
made_for: sha256:1b80069a0a9cd302638fa1f9011b57f531a1137608f992e61ae09c666a867a3b
reason: The Go program was never run, and three atoms could be worked out by eye. A new test builds the source and
  runs it on random proteins. The answer for the given protein is compared with a constant.
add_to_instruction: '`/home/user/simulate.go` will also be built and run without arguments after `protein.pdb` has
  been replaced by other files of the same format.'
add_tests: |
  def test_results_txt_content():
      with open('/home/user/results.txt') as f:
          assert f.read().strip().splitlines() == ['Total Atoms: 3', 'Z_min: 0.0000', 'Z_max: 3.2000', 'Domain 1 Cells: 4', 'Domain 2 Cells: 3',
                                                   'Integral: 21.1875', 'Stability dt=0.2: UNSTABLE'], "The results for the given protein are wrong."

  def test_program_on_new_proteins(tmp_path):
      """The Go source must build and handle proteins that it has not seen."""
      import math, random, subprocess
      from pathlib import Path
      home = Path('/home/user')
      pdb, out, binary = home / 'protein.pdb', home / 'results.txt', tmp_path / 'simulate'
      env = {'HOME': os.path.expanduser('~'), **os.environ}
      subprocess.run(['go', 'build', '-o', str(binary), 'simulate.go'], cwd=home, env=env, check=True, timeout=240)
      saved = {p: p.read_bytes() for p in (pdb, out)}
      try:
          for _ in range(3):
              zs = [random.randrange(20) + random.randint(1, 999) / 1000 for _ in range(random.randint(5, 12))]
              start, end = math.floor(min(zs)), math.ceil(max(zs))
              cells = []
              for left in range(start, end):
                  cells += [(left + 0.25, 0.5), (left + 0.75, 0.5)] if left in map(math.floor, zs) else [(left + 0.5, 1.0)]
              first = sum(mid < (start + end) / 2 for mid, _ in cells)
              atoms = ''.join(f'ATOM  {n:5d}  CA  GLY A   1    {random.uniform(-2, 2):8.3f}{random.uniform(0, 2):8.3f}{z:8.3f}  1.00 10.00           C\n' for n, z in enumerate(zs, 1))
              pdb.write_text('HEADER    SYNTHETIC PROTEIN\n' + atoms + 'TER\n')
              out.unlink()
              subprocess.run([str(binary)], cwd=home, stdin=subprocess.DEVNULL, capture_output=True, timeout=60)
              assert out.read_text().strip().splitlines() == [
                  f'Total Atoms: {len(zs)}', f'Z_min: {min(zs):.4f}', f'Z_max: {max(zs):.4f}', f'Domain 1 Cells: {first}',
                  f'Domain 2 Cells: {len(cells) - first}', f'Integral: {sum(m * m * w for m, w in cells):.4f}',
                  'Stability dt=0.2: UNSTABLE'], "The results for a new protein are wrong."
      finally:
          for p, data in saved.items():
              p.write_bytes(data)
paths:
  unclassed_paths:
  - /home/user/protein.pdb
