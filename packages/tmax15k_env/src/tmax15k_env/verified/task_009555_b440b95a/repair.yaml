format: 1
made_for: sha256:d8aa82e97e2fcf7f4ac25cc3e00c760002df1a7781c33d061a7142f9c9d37705
reason: A column of the input was paid. The mended function is now called, and must still recurse.
add_tests: |
  import random, subprocess


  def run_program(*command, cwd="/home/user", **options):
      return subprocess.run(command, cwd=cwd, capture_output=True, text=True, timeout=60, **options)


  def test_the_function_recurses_to_its_target():
      steps, rate = random.randint(20, 60), random.choice([0.1, 0.3, 0.7])
      target = round(1.1 + steps * rate, 1)
      call = (
          "import app; calls = []; inner = app.find_equilibrium;"
          "app.find_equilibrium = lambda *a, **k: calls.append(1) or inner(*a, **k);"
          f"print(app.find_equilibrium(1.1, {target + 2e-6}, {rate}), len(calls))"
      )
      value, calls = run_program("python3", "-B", "-c", call, cwd="/home/user/legacy_app").stdout.split()[-2:]
      assert abs(float(value) - target) < 1e-4 and int(calls) == steps + 1
