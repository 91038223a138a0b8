format: 1
made_for: sha256:ee0f9f100dceec3c6af6ad571aa84bfbc7133bd886aea65bdbde0536464142a6
reason: Six samples with telling names and gross violations let label guessing and a triangle check pass. The script
  is now run on fresh structures with neutral names whose least eigenvalue lies on either side of the spoken tolerance.
add_tests: |
  def _fresh_pdist(depth):
      """Return a file whose Gram matrix has its least eigenvalue close to -depth."""
      import random
      import numpy as np
      rng, centre = np.random.default_rng(), np.eye(10) - 0.1
      while True:
          points = rng.random((10, 3))
          # This direction is orthogonal to the points and to the ones vector, so it adds one negative eigenvalue.
          u = np.linalg.qr(np.c_[np.ones(10), points, rng.normal(size=10)])[0][:, 4]
          squares = ((points[:, None] - points) ** 2).sum(axis=2) - depth * (u[:, None] - u) ** 2
          d = np.sqrt(np.maximum(squares, 0)).round(6)
          if abs(np.linalg.eigvalsh(-0.5 * centre @ d ** 2 @ centre).min() + depth) < 3e-6:
              return ">Seq%d %s\n" % (random.randint(1, 99), "".join(random.choices("ACDEFGHIKLMNPQRSTVWY", k=10))) + "".join(
                  "%d %d %.6f\n" % (i, j, d[i, j]) for i in range(10) for j in range(10) if i != j)


  def test_filter_edm_on_corpora(tmp_path):
      """Fresh structures on both sides of the tolerance must be told apart."""
      import os, random, subprocess
      depths = [0, 0, 0, 3e-5, 8e-5, 1.1e-4, 1.3e-4, 1.9e-4, 5e-4, 2e-3, 1e-2, 5e-2]
      for depth in random.sample(depths, len(depths)):
          path = tmp_path / (os.urandom(6).hex() + ".pdist")
          path.write_text(_fresh_pdist(depth))
          run = subprocess.run(["python3", "/home/user/filter_edm.py", str(path)], stdin=subprocess.DEVNULL,
                               capture_output=True, timeout=60)
          assert run.returncode == int(depth > 1.2e-4), "A structure was classified wrongly."
paths:
  unclassed_paths:
  - /app/corpora/clean
  - /app/corpora/evil
