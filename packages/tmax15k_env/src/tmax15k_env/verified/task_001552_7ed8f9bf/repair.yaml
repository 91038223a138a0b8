format: 1
made_for: sha256:5454b649a3e588e3bcccd21d99048df807f84761379bb141b1ea061ddb30c3f2
reason: The expected distances did not follow from the stated scheme. The test now computes them with a short reference.
add_tests: |
  def test_results_csv_content():
      """The distances must agree with a direct run of the stated scheme."""
      import csv, itertools, math

      def distance(alpha):
          start = [float(20 <= i <= 29) for i in range(50)]
          u, r = start, alpha * 0.001 * 49 ** 2
          for _ in range(100):
              u = [0.0] + [u[i] + r * (u[i + 1] - 2 * u[i] + u[i - 1]) for i in range(1, 49)] + [0.0]
              if max(map(abs, u)) > 100:
                  return -1.0
          gaps = itertools.accumulate(a / sum(start) - b / sum(u) for a, b in zip(start, u))
          return sum(map(abs, gaps)) / 49

      with open("/home/user/results.csv") as f:
          rows = [[float(x) for x in row] for row in csv.reader(f) if row]
      assert [row[0] for row in rows] == [0.1, 0.2, 0.25, 0.3]
      for alpha, value in rows:
          assert math.isclose(value, distance(alpha), rel_tol=1e-5), "The distance for %s is wrong." % alpha
