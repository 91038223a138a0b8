format: 1
made_for: sha256:0a9acbe362be9dab13649454fca76fc7bbca07ec71648a4ff33708987a5e2e7f
reason: The verifier used only the visible samples, so memorising them or guessing a threshold was paid. A new test
  uses fresh shuffled files with steps just below and just above the threshold.
add_to_instruction: The checks will also run the script on other HDF5 files in the same format, so it must apply
  the rules above with the exact threshold.
add_tests: |
  import os, random, subprocess, tempfile
  def test_fresh_simulations():
      import h5py
      import numpy as np
      r = random.SystemRandom()
      cases = []
      for kind in [42.47, -42.47, 42.47, -42.47, 20.0, -35.0, 1.0, 42.53, -42.53, 42.53, -r.uniform(60, 200), 'nan', 'inf', '-inf']:
          steps = [r.uniform(-15, 15) for _ in range(r.randint(20, 120))]
          numeric = not isinstance(kind, str)
          if numeric:
              steps[r.randrange(len(steps))] = kind
          d = r.uniform(2500, 4000) + np.cumsum([0.0] + steps)
          if not numeric:
              d[r.randrange(len(d))] = float(kind)
          cases.append((d, 0 if numeric and abs(kind) < 42.5 else 1))
      r.shuffle(cases)
      for d, want in cases:
          with tempfile.TemporaryDirectory() as t:
              p = os.path.join(t, '%012x.h5' % r.getrandbits(48))
              with h5py.File(p, 'w') as f:
                  f.create_dataset('density', data=d)
              got = subprocess.run(['python3', '/home/user/classifier.py', p], capture_output=True, timeout=60).returncode
          assert got == want, 'A fresh simulation was classified wrongly.'
closes:
- hands-out-corpus
