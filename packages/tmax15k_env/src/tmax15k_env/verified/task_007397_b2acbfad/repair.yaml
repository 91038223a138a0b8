format: 1
made_for: sha256:8b423eb8f775adec6126b0395f4e372070770839acafab1ac7e920aaab96d03d
reason: The generator was never run, and the log was only searched for a word. The generator must now translate
  a fresh random definition into a working Makefile, and the delivered Makefile, application and log are checked
  in full.
add_to_instruction: The tests will also run `polygen` on other `.poly` files and run `make` on the result.
add_tests: |
  import os
  import random
  import re
  import subprocess
  from pathlib import Path

  _BUILD = Path("/home/user/polybuild")

  def _check_rules(makefile, targets):
      text = makefile.read_text()
      for name, (deps, command) in targets.items():
          rules = re.findall(rf"^{name} *:(.*)\n\t@?(.*)", text, re.M)
          assert [(sorted(d.split()), c.strip()) for d, c in rules] == [(sorted(deps), command)], f"The rule for {name} is wrong."

  def test_build_success_log():
      assert (_BUILD / "build_success.log").read_text().strip() == "INTEGRATION_TEST_PASSED"
      assert subprocess.check_output([str(_BUILD / "app")], text=True, timeout=30).strip() == "POLYBUILD_APP_OK"
      _check_rules(_BUILD / "Makefile", {"all": (["app_bin", "test_run"], 'echo "Build complete"'),
                                         "app_bin": ([], "g++ src/app.cpp -o app"),
                                         "test_run": (["app_bin"], "python3 tests/verify.py")})

  def test_generator_on_fresh_definitions(tmp_path):
      assert "main" in (_BUILD / "polygen.cpp").read_text(errors="replace")
      assert (_BUILD / "polygen").read_bytes()[:4] == b"\x7fELF"
      names = ["step_" + os.urandom(3).hex() for _ in range(random.randint(5, 8))] + ["all"]
      targets = {}
      for i, name in enumerate(names):
          deps = names[:i] if name == "all" else random.sample(names[:i], random.randint(0, min(i, 3)))
          targets[name] = (deps, f'echo "{name}" >> order.txt' + (" && true" if i % 2 else ""))
      blocks = [f"@target {name}\n@deps {' & '.join(deps) or 'none'}\n@lang {random.choice(['C++', 'Python', 'Meta'])}\n@run {command}\n"
                for name, (deps, command) in targets.items()]
      random.shuffle(blocks)
      source, makefile = tmp_path / "fresh.poly", tmp_path / "Makefile"
      source.write_text("\n".join(blocks))
      subprocess.run([str(_BUILD / "polygen"), str(source), str(makefile)], cwd=tmp_path, check=True, timeout=30)
      _check_rules(makefile, targets)
      subprocess.run(["make", "all"], cwd=tmp_path, check=True, timeout=60)
      assert sorted((tmp_path / "order.txt").read_text().split()) == sorted(names)
