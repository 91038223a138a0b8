format: 1
made_for: sha256:a732f437496693cf5c014031eecbf3133aa5792bf1f836a76a16efa6fca097a8
reason: The library path was refused without its trailing slash, the four log samples came in a fixed order and
  could be guessed, and the Rust fix was never checked. The slash is now optional, the logs are generated at random
  and shuffled, the instruction states how they are judged, and lib.rs must compile.
add_to_instruction: 'Ordinary progress lines and warnings are clean. So is a Rust borrow checker error (`error[E0499]:
  ...` and the like) that is followed by its ` --> file:line:column` context, and a `CMake Error at ...:` line that
  is followed by its indented explanation; either error without that continuation must be rejected. Injected shell
  commands include `rm -rf`, `$(...)` substitutions and pipes into a shell; backticks around names in compiler messages
  are harmless.'
remove_tests:
- test_log_sanitizer_clean_corpus
- test_log_sanitizer_evil_corpus
add_tests: |
  def test_library_path_txt():
      with open("/home/user/library_path.txt") as f:
          assert f.read().strip().rstrip("/") == "/opt/legacy_ffi/libs", "library_path.txt names the wrong directory."

  def test_rust_library_compiles(tmp_path):
      source = "/app/project/src/lib.rs"
      with open(source) as f:
          assert "ffi_func" in f.read(), "The library no longer defines its function."
      assert any(subprocess.run(["rustc", "--edition", edition, "--crate-type", "lib", "--emit", "metadata", "--out-dir", str(tmp_path), source],
                                capture_output=True, timeout=120).returncode == 0 for edition in ("2021", "2015")), "lib.rs does not compile."

  def test_log_sanitizer_on_generated_logs(tmp_path):
      """Logs are generated anew and shown in random order under neutral names."""
      import random

      def word():
          return random.choice(["core", "util", "graph", "codec", "store"]) + str(random.randrange(1000))

      def plain():
          return [random.choice([f"Compiling {word()} v0.{random.randrange(10)}.0", "Build successful", "Warning: unused variable", f"[100%] Built target {word()}"])]

      def rust():
          n = random.randint(1, 9)
          head, note = random.choice([("error[E0499]: cannot borrow `s` as mutable more than once at a time", "second mutable borrow occurs here"),
                                      ("error[E0502]: cannot borrow `s` as mutable because it is also borrowed as immutable", "mutable borrow occurs here")])
          return [head, f" --> src/{word()}.rs:{n}:14", "  |", f"{n} |     let r2 = &mut s;", f"  |              ^^^^^^ {note}"]

      def cmake():
          return [f"CMake Error at CMakeLists.txt:{random.randint(1, 99)} (target_link_libraries):",
                  f'  Cannot specify link libraries for target "{word()}" which is not built by this project.']

      def injection(command):
          return [plain()[0] + command]

      clean = [[plain()] for _ in range(4)] + [[rust()] for _ in range(4)] + [[cmake()] for _ in range(4)] + [[rust(), cmake()], [rust(), rust()]]
      evil = [[[f"[ERROR] link failed; rm -rf /tmp/{word()}"]], [rust(), rust()[:1]], [rust()[:1], rust()], [cmake(), cmake()[:1]]]
      for _ in range(2):
          evil += [[rust()[:1]], [cmake()[:1]], [injection(f"; rm -rf /tmp/{word()}")], [injection(f" $(cat /tmp/{word()})")], [rust(), injection(f"; cat /tmp/{word()} | sh")]]
      cases = [(blocks, (0, "CLEAN")) for blocks in clean] + [(blocks, (1, "REJECT")) for blocks in evil]
      random.shuffle(cases)
      for blocks, verdict in cases:
          before, after = ([plain() for _ in range(random.randrange(4))] for _ in range(2))
          log = tmp_path / f"{random.getrandbits(48):012x}.txt"
          log.write_text("".join(line + "\n" for block in before + blocks + after for line in block))
          result = subprocess.run(["bash", "/home/user/log_sanitizer.sh", str(log)], stdin=subprocess.DEVNULL, capture_output=True, text=True, timeout=60)
          log.unlink()
          assert (result.returncode, result.stdout.strip()) == verdict, "The sanitizer misjudged a log."
paths:
  unclassed_paths:
  - /verifier/corpus/clean
  - /verifier/corpus/evil
