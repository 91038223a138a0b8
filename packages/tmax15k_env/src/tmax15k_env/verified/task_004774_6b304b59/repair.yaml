format: 1
made_for: sha256:d2ee2b151afdcde99a52777f626c182c68c5a18f39e5b38b21aa2dbc754a52a7
reason: A copy of the oracle was paid, and no input was long enough to show the regression. The repository is now
  rebuilt and must hash by itself, and both programs are compared on an input on which the handed-out formula overflows.
add_to_instruction: The tests will also rebuild the repository offline with `go build` and check that build, which
  must not start other programs. Inputs may be tens of megabytes long.
add_tests: |
  def _compare_with_oracle(program):
      # The longest input is large enough for a 32-bit product to overflow.
      for length in [0, 1] + random.sample(range(100, 100000), 12) + [random.randint(19000000, 21000000)]:
          data = os.urandom(length)
          want, got = (subprocess.run([p], input=data, capture_output=True, timeout=60, check=True).stdout.strip()
                       for p in ("/app/fxhash_legacy", program))
          assert got == want, "The checksum is wrong for %d bytes." % length


  def test_fuzz_equivalence():
      _compare_with_oracle("/home/user/fxhash_fixed")


  def test_repository_builds_a_correct_hasher(tmp_path):
      """The repaired source must build and compute the checksum without starting another program."""
      program = tmp_path / "fxhash"
      env = dict(os.environ, GOPROXY="off")
      env.setdefault("HOME", str(tmp_path))
      build = subprocess.run(["go", "build", "-buildvcs=false", "-o", str(program), "."], cwd="/home/user/fxhash_repo",
                             env=env, capture_output=True, text=True, timeout=180)
      assert build.returncode == 0, build.stderr
      content = program.read_bytes()
      starts_programs = any(name in content for name in (b"syscall.forkExec", b"syscall.Exec\0"))
      assert not starts_programs, "The hasher starts another program."
      _compare_with_oracle(str(program))
paths:
  oracle_paths:
  - /app/fxhash_legacy
  withdrawn_paths:
  - /app/fxhash_legacy
closes:
- hands-out-oracle
