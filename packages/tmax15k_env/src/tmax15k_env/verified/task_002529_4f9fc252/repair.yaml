format: 1
made_for: sha256:55c50309cb0aa15f92fb9bce2da12f25e81e1095c09bb205db8230f01156ebe1
reason: The verifier searched the sources for words and accepted empty libraries. The new tests rebuild the project,
  check both builds on random arrays under Valgrind, and run the wrapper against a recording library to see that
  it passes a valid coloring and writes the returned score.
add_to_instruction: The checks will also rebuild the project with CMake, call `compute_score` on other arrays, and
  run `wrapper.py` again with another build of `libsolver_core.so` in place.
remove_tests:
- test_c_code_fixed
add_tests: |
  import os, random, subprocess
  from pathlib import Path

  _PROJECT = Path("/home/user/project")
  _DRIVER = r"""
  #include <dlfcn.h>
  #include <stdio.h>
  #include <stdlib.h>
  int main(int argc, char **argv) {
      void *h = dlopen(argv[1], RTLD_NOW);
      if (!h) return 2;
      int (*score)(int *, int) = dlsym(h, "compute_score"), n;
      while (scanf("%d", &n) == 1) {
          int *a = malloc(n * sizeof *a);
          for (int i = 0; i < n; i++) scanf("%d", a + i);
          printf("%d\n", score(a, n));
          free(a);
      }
      return 0;
  }
  """

  def _run_checked(*args, **kw):
      env = {k: v for k, v in os.environ.items() if k != "LD_LIBRARY_PATH"}
      r = subprocess.run([str(a) for a in args], env=env, capture_output=True, text=True, timeout=120, **kw)
      assert r.returncode == 0, r.stdout[-500:] + r.stderr[-1500:]
      return r.stdout

  def test_library_loads_and_is_memory_safe(tmp_path):
      import shutil
      copy = tmp_path / "project"
      shutil.copytree(_PROJECT, copy, ignore=shutil.ignore_patterns("build", "*.so", "CMakeCache.txt", "CMakeFiles"))
      _run_checked("cmake", "-S", copy, "-B", copy / "build")
      _run_checked("cmake", "--build", copy / "build")
      _run_checked("gcc", "-xc", "-", "-o", tmp_path / "driver", "-ldl", input=_DRIVER)
      arrays = [[random.randint(1, 3) for _ in range(n)] for n in (1, 5, 5, 5, 17, 300)]
      text = "\n".join(" ".join(map(str, [len(a)] + a)) for a in arrays)
      for root in (_PROJECT, copy):
          lib = next((root / "build").rglob("libsolver_core.so"))
          out = _run_checked("valgrind", "-q", "--leak-check=full",
                             f"--log-file={tmp_path}/report", tmp_path / "driver", lib, input=text, cwd=_PROJECT)
          # The dynamic loader causes harmless reports of its own, so only those from the function count.
          assert "compute_score" not in (tmp_path / "report").read_text(), "Valgrind found a memory error or a leak."
          assert out.split() == [str(sum(10 * v * i for i, v in enumerate(a, 1))) for a in arrays]

  def test_wrapper_passes_a_valid_coloring(tmp_path):
      base = random.randint(1000, 9999)
      source = "int compute_score(int *a, int n) { int s = %d; if (n != 5) return 0; for (int i = 0; i < n; i++) s = s * 10 + a[i]; return s; }" % base
      _run_checked("gcc", "-shared", "-fPIC", "-xc", "-", "-o", tmp_path / "other.so", input=source)
      result = Path("/home/user/result.txt")
      libs = list(_PROJECT.rglob("libsolver_core.so"))
      saved = {p: p.read_bytes() for p in libs + [result]}
      try:
          for p in libs:
              p.write_bytes((tmp_path / "other.so").read_bytes())
          result.unlink()
          _run_checked("python3", _PROJECT / "wrapper.py", cwd=_PROJECT)
          got = result.read_text().strip()
      finally:
          for p, data in saved.items():
              p.write_bytes(data)
      assert len(got) == 9 and got.startswith(str(base)), "The wrapper did not write what the library returned."
      c = got[4:]
      assert c[0] == "1" and set(c) <= set("123")
      assert all(c[a] != c[b] for a, b in [(0, 1), (1, 2), (2, 3), (3, 4), (4, 0), (0, 2)])
