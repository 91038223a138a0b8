format: 1
made_for: sha256:fc18236a1c309955638a83ed6409448a89c41daf21e5895a6885cbc5624a9d7d
reason: The verifier looked only at symbol names and a fixed log line. It now checks the hashes of the library and
  its source, and runs the property test against a recording library that is sound, returns zero, or is unstable.
add_to_instruction: The checks will also compile your sources with `gcc` and run the property test against other
  builds of the library, some of them faulty.
add_tests: |
  import os, random, re, string, subprocess, sys

  _ROOT = "/home/user/websec_project"
  # This stand-in records its inputs and can break either property for one of the strings.
  _STAND_IN = r"""
  #include <stdio.h>
  #include <stdlib.h>
  #include <string.h>
  unsigned generate_web_token_hash(const char *s) {
      static char victim[256];
      static unsigned calls;
      FILE *f = fopen(getenv("CALL_LOG"), "a");
      fprintf(f, "%s\n", s);
      fclose(f);
      if (++calls == atoi(getenv("FAULT_AT"))) strncpy(victim, s, 255);
      if (*victim && !strcmp(victim, s)) return strcmp(getenv("FAULT"), "zero") ? calls : 0;
      unsigned h = 5381;
      while (*s) h = h * 33 + *s++;
      return h;
  }
  """

  def _gcc(*args):
      subprocess.run(["gcc", "-Iinclude", *map(str, args)], cwd=_ROOT, check=True, timeout=60)

  def test_library_and_source_compute_the_hash(tmp_path):
      _gcc("-shared", "-fPIC", "src/checksum.c", "-o", tmp_path / "rebuilt.so")
      words = ["".join(random.choices(string.ascii_letters, k=n)) for n in range(30)]
      expected = []
      for word in words:
          h = 5381
          for c in word.encode():
              h = (h * 33 + c) % 2**32
          expected.append(str(h))
      code = ("import ctypes, sys\nf = ctypes.CDLL(sys.argv[1]).generate_web_token_hash\n"
              "for w in sys.argv[2:]: print(f(w.encode()) % 2**32)")
      for lib in (_ROOT + "/lib/libwebsec.so", str(tmp_path / "rebuilt.so")):
          r = subprocess.run([sys.executable, "-c", code, lib, *words], capture_output=True, text=True, timeout=30)
          assert r.stdout.split() == expected

  def test_property_test_checks_both_properties(tmp_path):
      lib, exe, log = tmp_path / "libwebsec.so", tmp_path / "prop_test", tmp_path / "calls"
      (tmp_path / "stand_in.c").write_text(_STAND_IN)
      _gcc("-shared", "-fPIC", tmp_path / "stand_in.c", "-o", lib)
      _gcc("tests/prop_test.c", "-o", exe, f"-L{tmp_path}", "-lwebsec", "-lm")
      for program, folder in ((exe, tmp_path), (_ROOT + "/tests/prop_test", _ROOT + "/lib")):
          for fault in ("none", "zero", "unstable"):
              log.write_text("")
              # An odd call number is the first of a pair, so both calls for that string are affected.
              at = 0 if fault == "none" else random.randrange(21, 99, 2)
              env = dict(os.environ, LD_LIBRARY_PATH=str(folder), LD_PRELOAD=str(lib), CALL_LOG=str(log), FAULT=fault, FAULT_AT=str(at))
              r = subprocess.run([str(program)], cwd=_ROOT, env=env, capture_output=True, text=True, timeout=30)
              if fault == "none":
                  assert r.returncode == 0 and r.stdout.strip() == "PROPERTY_TEST_SUCCESS"
                  calls = log.read_text().splitlines()
                  valid = {s for s in calls if re.fullmatch("[A-Za-z0-9]{5,20}", s) and calls.count(s) >= 2}
                  assert len(valid) >= 98, "The test must hash 100 random strings twice each."
              else:
                  assert r.returncode != 0, f"The test did not notice a hash that is {fault}."
