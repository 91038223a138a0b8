format: 1
made_for: sha256:74d6a0fdd815bb2c76cb8da5ec9d435c506ec5fdcf1d09899d86979064c14b02
reason: The notebook was never run, and the handed-out structure has a well-known spectrum, so an empty notebook
  and a constant file were paid. A new test executes the notebook on a random structure in the same layout, with
  no distance near the cutoff, and compares the five values with a reference.
add_to_instruction: The tests will also execute the notebook with `jupyter nbconvert` and the Python 3 kernel from
  `/home/user/workspace/`, after `features.csv` has been deleted and `input.pdb` has been replaced by another structure
  in the same format.
add_tests: |
  import random, shutil, subprocess, sys
  from pathlib import Path

  _WORKSPACE = Path('/home/user/workspace')


  def _fresh_structure():
      import numpy as np
      while True:
          count = random.randint(30, 45)
          points = np.array([[round(random.uniform(0, 20), 3) for _ in range(3)] for _ in range(count)])
          distances = np.linalg.norm(points[:, None] - points[None], axis=2)
          if np.abs(distances - 8).min() > 0.002 and (distances + np.eye(count) * 9).min() > 0.5:
              break
      lines = []
      for residue, point in enumerate(points, 1):
          for name in ('N', 'CA', 'C'):
              x, y, z = point if name == 'CA' else point + [random.uniform(0.5, 1) for _ in range(3)]
              lines.append(f'ATOM  {len(lines) + 1:5d}  {name:<3} ALA A{residue:4d}    '
                           f'{x:8.3f}{y:8.3f}{z:8.3f}  1.00  0.00           {name[0]}\n')
      adjacency = ((distances > 0) & (distances <= 8)).astype(float)
      return ''.join(lines), np.linalg.svd(adjacency, compute_uv=False)[:5]


  def test_notebook_on_other_structure(tmp_path):
      pdb, out, notebook = (_WORKSPACE / n for n in ('input.pdb', 'features.csv', 'extract_features.ipynb'))
      saved = {p: p.read_bytes() for p in (pdb, out, notebook) if p.exists()}
      text, expected = _fresh_structure()
      jupyter = [shutil.which('jupyter'), 'nbconvert'] if shutil.which('jupyter') else [sys.executable, '-m', 'nbconvert']
      try:
          pdb.write_text(text)
          out.unlink(missing_ok=True)
          run = subprocess.run([*jupyter, '--to', 'notebook', '--execute', '--ExecutePreprocessor.kernel_name=python3',
                                '--output-dir', str(tmp_path), notebook.name],
                               cwd=_WORKSPACE, stdin=subprocess.DEVNULL, capture_output=True, text=True, timeout=240)
          assert out.is_file(), 'The notebook did not write features.csv. ' + run.stderr[-500:]
          got = [float(v) for v in out.read_text().strip().split(',')]
          assert len(got) == 5 and all(abs(a - b) < 2e-4 for a, b in zip(got, expected))
      finally:
          for p, data in saved.items():
              p.write_bytes(data)
