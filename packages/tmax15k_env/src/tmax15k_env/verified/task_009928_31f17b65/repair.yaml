format: 1
made_for: sha256:122390397deff072909946f01cb57005d1ae0f7fc5fef554f17c4c8e4d3e61bb
reason: The formula was only searched for, and an empty main function was paid. The new test compiles the reported
  expression and the service's own function as safe Rust without the C library, and evaluates both on random arguments.
  A function that asked a copy of the library through a child process was paid, since the reported expression could
  simply call it. The expression is now compiled on its own as plain arithmetic, and the service may not start or
  contact other programs.
add_to_instruction: 'Keep the worker threads, and keep `compute_weights(x: f64, y: f64) -> f64` defined or imported
  at the top level of `src/main.rs`. The checks will call it, and evaluate your expression, with other arguments.
  The expression on line 1 will be compiled on its own, so it may use only `x`, `y`, numbers, operators and `f64`
  methods, and may not call `compute_weights`. The service must do the arithmetic itself, without starting or contacting
  another program.'
remove_tests:
- test_resolution_file_content
add_tests: |
  import os, random, re, shutil, subprocess
  from pathlib import Path

  def test_formula_and_function(tmp_path):
      lines = Path("/home/user/resolution.txt").read_text().strip().splitlines()
      assert len(lines) == 2 and len(lines[0]) < 500
      assert abs(float(lines[1]) - 0.2) < 1e-9
      copy = tmp_path / "service"
      shutil.copytree("/home/user/weight_service", copy, ignore=shutil.ignore_patterns("target", "*.so"))
      source = "\n".join(re.sub(r"//[^\n]*|/\*.*?\*/", "", p.read_text(), flags=re.S) for p in (copy / "src").rglob("*.rs"))
      assert re.search(r"\bspawn\s*\(", source) and len(re.findall(r"\bcompute_weights\b", source)) >= 2
      pairs = [(random.randint(-9999, 9999) / 100, random.randint(-9999, 9999) / 100 + 0.005) for _ in range(20)]
      main = copy / "src/main.rs"
      main.write_text("#![forbid(unsafe_code)]\n" + main.read_text() + """
  #[test]
  fn added_probe() {
      let pairs: Vec<(f64, f64)> = vec!%r;
      for (x, y) in pairs {
          let reported: f64 = (
  %s
          );
          println!("PROBE {:e} {:e}", compute_weights(x, y), reported);
      }
  }
  """ % (pairs, lines[0].split("//")[0].strip().rstrip(";")))
      r = subprocess.run(["cargo", "test", "--offline", "--bins", "added_probe", "--", "--nocapture"], cwd=copy, capture_output=True, text=True, timeout=240)
      assert r.returncode == 0, r.stderr[-2000:]
      got = re.findall(r"PROBE (\S+) (\S+)", r.stdout)
      assert len(got) == len(pairs)
      for (x, y), values in zip(pairs, got):
          assert all(abs(float(v) * (x - y) - 1) < 1e-9 for v in values)


  def test_expression_stands_on_its_own(tmp_path):
      """The expression is compiled apart from the service, with no way to reach a file or another process."""
      import random, re, subprocess
      from pathlib import Path
      expression = Path("/home/user/resolution.txt").read_text().strip().splitlines()[0].split("//")[0].strip().rstrip(";")
      reaches_out = re.search(r'["#]|\b(process|fs|net|io|os|env|option_env|include\w*|extern|mod|unsafe|macro_rules)\b', expression)
      assert not reaches_out, "The expression is not plain arithmetic."
      pairs = [(random.randint(-9999, 9999) / 100, random.randint(-9999, 9999) / 100 + 0.005) for _ in range(20)]
      (tmp_path / "src").mkdir()
      (tmp_path / "Cargo.toml").write_text('[package]\nname = "formula"\nversion = "0.1.0"\nedition = "2021"\n')
      (tmp_path / "src/main.rs").write_text("""#![forbid(unsafe_code)]
  fn main() {
      let pairs: Vec<(f64, f64)> = vec!%r;
      for (x, y) in pairs {
          let value: f64 = (
  %s
          );
          println!("{:e}", value);
      }
  }
  """ % (pairs, expression))
      r = subprocess.run(["cargo", "run", "--offline", "-q"], cwd=tmp_path, stdin=subprocess.DEVNULL, capture_output=True, text=True, timeout=240)
      assert r.returncode == 0, r.stderr[-2000:]
      values = r.stdout.split()
      assert len(values) == len(pairs)
      assert all(abs(float(v) * (x - y) - 1) < 1e-9 for v, (x, y) in zip(values, pairs)), "The expression is not the library's formula."

  def test_service_does_the_arithmetic_itself():
      """The service may not hand the calculation to another process."""
      import re
      from pathlib import Path
      for path in Path("/home/user/weight_service/src").rglob("*.rs"):
          code = re.sub(r'"(?:\\.|[^"\\])*"|//[^\n]*|/\*.*?\*/', " ", path.read_text(), flags=re.S)
          reaches_out = re.search(r"\bCommand\s*(::\s*new|as)\b|\b(TcpStream|UdpSocket|UnixStream|UnixDatagram)\b", code)
          assert not reaches_out, "The service starts or contacts another program."
