format: 1
made_for: sha256:624d118431b512d1fb525b3d670bf0f1c8582c0168e234ab56c65b326f3b168b
reason: Eigenvalues were checked at points where the dominant pair is complex, so the expected value depended on
  an unstated number of steps. They are now checked at random points where power iteration converges, and the QR
  diagonal and the grid are checked more widely.
add_to_instruction: Where the dominant eigenvalues are a complex pair, power iteration does not converge; cap the
  iterations and report any finite value there.
add_tests: |
  def _settled_eigenvalue(x, y):
      """Return the dominant eigenvalue if power iteration clearly converges at this point, else None."""
      values = [power_iteration(get_matrix(x, y), n) for n in (50, 500, 1000, 1001)]
      return values[-1] if abs(values[0] - values[-1]) < 0.01 and max(values[1:]) - min(values[1:]) < 1e-6 else None


  def test_tcp_eigen():
      import random
      points = [(x / 100, y / 100) for x in range(3) for y in range(30, 101)]
      checked = 0
      for x, y in random.sample(points, len(points)):
          expected = _settled_eigenvalue(x, y)
          if expected is not None:
              assert abs(float(send_tcp_request("EIGEN %s %s\n" % (x, y))) - expected) < 0.05
              checked += 1
              if checked == 5:
                  break
      assert checked == 5


  def test_tcp_qr_r_on_fresh_points():
      import random
      for _ in range(5):
          x, y = random.randint(0, 100) / 100, random.randint(0, 100) / 100
          actual = [float(v) for v in send_tcp_request("QR_R %s %s\n" % (x, y)).split()]
          expected = qr_decomposition_r_diag(get_matrix(x, y))
          assert len(actual) == 3 and all(abs(abs(a) - abs(e)) < 0.05 for a, e in zip(actual, expected))


  def test_csv_covers_the_grid():
      import csv
      with open("/home/user/eigen_vis.csv") as f:
          grid = {(round(float(x) * 10), round(float(y) * 10)): float(v) for x, y, v in list(csv.reader(f))[1:]}
      assert set(grid) == {(i, j) for i in range(11) for j in range(11)}
      for j in range(11):
          expected = _settled_eigenvalue(0.0, j / 10)
          assert expected is None or abs(grid[0, j] - expected) < 0.05
