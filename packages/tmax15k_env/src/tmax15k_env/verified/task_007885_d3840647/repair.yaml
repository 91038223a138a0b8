format: 1
made_for: sha256:21251029480122da87880820956221777a551e527fdba37502d2b92357f86e95
reason: The verifier trusted the project's own editable test, which a stub or a disabled test satisfies. That check
  is replaced by one that builds the library with the verifier's own driver and runs it on random valid and truncated
  journals.
add_tests: |
  def test_cargo_test_passes(tmp_path):
      """The library is built with the verifier's own driver and run on valid and damaged journals."""
      import random, shutil, subprocess

      def record(size):
          return bytes([random.randint(1, 2)]) + size.to_bytes(4, "little") + random.randbytes(size)

      cases = [(b"", "Ok(0)"),
               (b"\x01\x04\x00\x00\x00ABCD" * 42 + b"\x02\xff\xff\x00\x001234567890", "Err(UnexpectedEof)")]
      for _ in range(20):
          count = random.randint(1, 50)
          good = b"".join(record(random.choice([0, 4, random.randint(1, 300)])) for _ in range(count))
          last = record(random.randint(2, 300))
          cases.append((good, "Ok(%d)" % count))
          for tail in (last[:-1], last[:5], last[:random.randint(1, 4)], b"\x02\xff\xff\xff\xffabc"):
              cases.append((good + tail, "Err(UnexpectedEof)"))
      cases.append((record(70000), "Ok(1)"))
      random.shuffle(cases)
      paths = []
      for i, (data, _) in enumerate(cases):
          paths.append(tmp_path / ("%d.wal" % i))
          paths[-1].write_bytes(data)

      shutil.copytree("/home/user/wal_parser/src", tmp_path / "src")
      (tmp_path / "driver.rs").write_text(
          'fn main() { for p in std::env::args().skip(1) {'
          ' println!("RESULT {:?}", wal_parser::parse_wal(&std::fs::read(p).unwrap())); } }')
      for args in (["--crate-type", "lib", "--crate-name", "wal_parser", "src/lib.rs"],
                   ["--extern", "wal_parser=libwal_parser.rlib", "driver.rs"]):
          build = subprocess.run(["rustc", "--edition", "2021"] + args, cwd=tmp_path, capture_output=True, text=True)
          assert build.returncode == 0, build.stderr
      run = subprocess.run([tmp_path / "driver"] + paths, capture_output=True, text=True, timeout=60)
      got = [line[7:] for line in run.stdout.splitlines() if line.startswith("RESULT ")]
      assert got == [want for _, want in cases], "parse_wal panicked or gave a wrong result."
closes:
- trusts-agent-checks
