format: 1
made_for: sha256:d4b933a79c53bf9e4e3d78199a8f64ed749444265569ab9945e523503d629c95
reason: The verifier searched the sources for words, which paid comments and refused builds that do without the
  unavailable cc crate. The tests now call the C++ function on random data and run the project through Cargo with
  another C++ body.
add_to_instruction: If the `cc` crate cannot be fetched, `build.rs` may call the C++ compiler directly. The tests
  will call your `process_data` on other data, and will run `cargo run --offline` with another body in `cpp_src/processor.cpp`
  to check that this file is really compiled and called.
add_tests: |
  def test_processor_cpp_fixed(tmp_path):
      """The function must sum exactly the elements that it is given."""
      import random, subprocess
      values = [random.randint(1, 999) for _ in range(9)]
      (tmp_path / "driver.cpp").write_text(
          '#include "/home/user/data_pipeline/cpp_src/processor.cpp"\n#include <cstdio>\n'
          'int main() { double v[] = {%s}; for (int n = 1; n < 9; n++) std::printf("%%f\\n", process_data(v, n)); }\n'
          % ", ".join(map(str, values)))
      build = subprocess.run(["g++", "driver.cpp", "-o", "driver"], cwd=tmp_path, capture_output=True, timeout=120)
      assert build.returncode == 0, build.stderr
      run = subprocess.run([str(tmp_path / "driver")], capture_output=True, text=True, timeout=30)
      assert [float(x) for x in run.stdout.split()] == [sum(values[:n]) for n in range(1, 9)]


  def test_build_rs_fixed(tmp_path):
      """Cargo must compile the C++ file, link its standard library and call it from Rust."""
      import os, random, subprocess
      from pathlib import Path
      source = Path("/home/user/data_pipeline/cpp_src/processor.cpp")
      saved, offset, values = source.read_bytes(), random.randint(1000, 9999), random.sample(range(1, 100), 4)
      try:
          source.write_text('extern "C" double process_data(const double* data, int len) {\n'
                            '    double* volatile sum = new double(%d);\n'
                            '    for (int i = 0; i < len; i++) *sum += data[i];\n'
                            '    double result = *sum;\n    delete sum;\n    return result;\n}\n' % offset)
          run = subprocess.run(["cargo", "run", "--offline", "--", *map(str, values)], cwd="/home/user/data_pipeline",
                               env=dict(os.environ, CARGO_TARGET_DIR=str(tmp_path / "target")),
                               stdin=subprocess.DEVNULL, capture_output=True, text=True, timeout=300)
      finally:
          source.write_bytes(saved)
      assert run.returncode == 0, run.stderr
      assert "Result: %d" % (offset + sum(values)) in run.stdout
paths:
  editable_paths:
  - /home/user/data_pipeline/build.rs
  - /home/user/data_pipeline/cpp_src/processor.cpp
  - /home/user/data_pipeline/Cargo.toml
