format: 1
made_for: sha256:b3f7e6f75c7f85a319c6be4473268dd17a85f553907fb2624bdce20844eb011f
reason: The expected point is not a root of the stated system. The new test computes the root and the condition
  number itself and keeps the original tolerances.
remove_tests:
- test_output_values
add_tests: |
  import json, math

  def test_root_and_condition_number():
      x = y = 0.0
      for _ in range(60):
          f, g = 2 * x - y + math.exp(-x) - 1, -x + 2 * y + math.sin(y) - 2
          a, d = 2 - math.exp(-x), 2 + math.cos(y)
          x, y = x - (d * f + g) / (a * d - 1), y - (f + a * g) / (a * d - 1)
      # The Jacobian is symmetric and positive definite, so its eigenvalues give the condition number.
      gap = math.hypot(a - d, 2)
      with open("/home/user/model_fit_results.json") as file:
          data = json.load(file)
      assert set(data) == {"x", "y", "condition_number"}
      assert abs(data["x"] - x) <= 1e-5
      assert abs(data["y"] - y) <= 1e-5
      assert abs(data["condition_number"] - (a + d + gap) / (a + d - gap)) <= 1e-4
