format: 1
made_for: sha256:39e90495329de223b5d92173263cb2c162bbb261ddc6f24944d0110649f9b3b9
reason: The verifier only ran the detector on a fixed corpus, so a word search passed with no build fix or patch,
  and file sizes told the labels. The tests now use fresh tokens with neutral names, rebuild and call the library
  itself, and check that the detector follows the shared library's answer.
add_to_instruction: The verifier also generates new tokens, rebuilds the library with `make` and calls it directly,
  and checks that the detector takes its answer from the shared library. Keep the library's token format, its return
  convention and its existing signature check for signed tokens.
remove_tests:
- test_detector_against_corpus
add_tests: |
  import os
  import random
  import shutil
  import subprocess
  from pathlib import Path

  _LIB = "/app/libsecauth-1.0"
  _CRYPTO = ["-Wl,--no-as-needed", "-lssl", "-lcrypto"]


  def _run(args, **env):
      return subprocess.run([str(a) for a in args], env={**os.environ, "LD_LIBRARY_PATH": _LIB, **env},
                            stdin=subprocess.DEVNULL, capture_output=True, text=True, timeout=60)


  def _token(folder, alg, sig):
      path = folder / (os.urandom(6).hex() + ".txt")
      user = random.choice(["clean", "admin", "guest"]) + str(random.randrange(10 ** random.randint(1, 8)))
      path.write_text(f"ALG: {alg}\nDATA: user={user}\nSIG: {sig}\n")
      return path


  def _check(program, folder, **env):
      cases = [("ECDSA", "VALID_SIG", "ACCEPT")] * 6
      cases += [(alg, sig, "REJECT") for alg in ("NONE", "ECDSA")
                for sig in ("INVALID", os.urandom(5).hex()[:9], os.urandom(8).hex())]
      random.shuffle(cases)
      for alg, sig, want in cases:
          got = _run([program, _token(folder, alg, sig)], **env).stdout.strip()
          assert got == want, f"Wrong answer for a token with ALG {alg} and SIG {sig}."


  def test_detector_on_fresh_tokens(tmp_path):
      _check("/home/user/detector", tmp_path)


  def test_library_is_patched_and_builds(tmp_path):
      copy = tmp_path / "lib"
      shutil.copytree(_LIB, copy)
      (copy / "libsecauth.so").unlink()
      commands = _run(["make", "-s", "-n", "-B", "-C", copy]).stdout
      assert "crypto" in commands or "ssl" in commands, "The Makefile does not link OpenSSL."
      assert _run(["make", "-B", "-C", copy]).returncode == 0, "The library does not build."
      source, driver = tmp_path / "driver.c", tmp_path / "driver"
      source.write_text('#include <stdio.h>\nint secauth_validate_token(const char *);\n'
                        'int main(int c, char **v) { puts(secauth_validate_token(v[1]) > 0 ? "ACCEPT" : "REJECT"); }\n')
      built = _run(["gcc", source, "-o", driver, f"-L{copy}", "-lsecauth", *_CRYPTO])
      assert built.returncode == 0, built.stderr
      _check(driver, tmp_path, LD_LIBRARY_PATH=str(copy))
      _check(driver, tmp_path)


  def test_detector_asks_the_library(tmp_path):
      assert "secauth_validate_token" in Path("/home/user/detector.c").read_text(errors="replace")
      source, stub = tmp_path / "stub.c", tmp_path / "stub.so"
      source.write_text("int secauth_validate_token(const char *p) { return 0; }\n")
      assert _run(["gcc", "-shared", "-fPIC", source, "-o", stub]).returncode == 0
      result = _run(["/home/user/detector", _token(tmp_path, "ECDSA", "VALID_SIG")], LD_PRELOAD=str(stub))
      assert result.stdout.strip() == "REJECT", "The detector does not follow the shared library's answer."
paths:
  unclassed_paths:
  - /app/corpus/clean
  - /app/corpus/evil
