format: 1
made_for: sha256:b3e3282e1ac4379726e431547885ffc2886563ea493cdb2c7c96e0bfc9606cda
reason: A guessed width and fake data were paid. The data and width are now compared with a reference, and the bootstrap
  program is run on fresh numbers.
add_tests: |
  import os, random, subprocess
  import pytest

  _REFERENCE = r'''
  #include <algorithm>
  #include <cstdio>
  #include <random>
  #include <vector>
  int main(int argc, char**) {
      if (argc > 1) {
          std::mt19937 g(12345);
          std::normal_distribution<double> d(5.0, 1.41421356);
          for (int i = 0; i < 5000; i++) printf("%g\n", d(g));
          return 0;
      }
      std::vector<double> v, means(1000);
      for (double x; scanf("%lf", &x) == 1;) v.push_back(x);
      std::mt19937 g(42);
      std::uniform_int_distribution<size_t> pick(0, v.size() - 1);
      for (double& m : means) {
          for (size_t i = 0; i < v.size(); i++) m += v[pick(g)];
          m /= v.size();
      }
      std::sort(means.begin(), means.end());
      printf("%.12g\n", means[974] - means[24]);
  }
  '''

  def _numbers(cmd, text=""):
      r = subprocess.run(cmd, input=text, capture_output=True, text=True, timeout=60)
      return [float(x) for x in r.stdout.split()]

  @pytest.fixture(scope="module")
  def reference(tmp_path_factory):
      exe = str(tmp_path_factory.mktemp("ref") / "ref")
      subprocess.run(["g++", "-O1", "-x", "c++", "-", "-o", exe], input=_REFERENCE, text=True, check=True)
      return exe

  def test_data_and_width_match_reference(reference):
      want = _numbers([reference, "generate"])
      assert [float(x) for x in open("/home/user/training_data.txt").read().split()] == pytest.approx(want, abs=1e-4)
      assert _numbers(["/home/user/generator", "50"]) == pytest.approx(want[:50], abs=1e-4)
      width = _numbers([reference], "".join(f"{x}\n" for x in want))[0]
      assert float(open("/home/user/convergence_log.txt").read().split()[1]) == pytest.approx(width, abs=1.1e-5)

  def test_bootstrap_on_fresh_numbers(reference):
      assert os.path.isfile("/home/user/bootstrap.cpp")
      for _ in range(4):
          text = "".join(f"{random.expovariate(0.05) - 10:.4f}\n" for _ in range(random.randint(30, 400)))
          assert _numbers(["/home/user/bootstrap"], text) == pytest.approx(_numbers([reference], text), rel=1e-4)
paths:
  input_paths:
  - /home/user/generator.cpp
