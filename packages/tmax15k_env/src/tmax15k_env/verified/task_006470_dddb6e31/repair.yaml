format: 1
made_for: sha256:c2c3e7347356b81ea7247f9e401de2b31a043ec69378584252f37b4438095fd1
reason: The verifier never ran the emulator, so a written constant was paid. The added test runs it on random valid
  and invalid payloads and with another build of the library.
add_to_instruction: The checks will also run `vm.py` in the same way on other valid and invalid payloads, and with
  another build of the shared library that has the same function signature.
add_tests: |
  def test_emulator_on_fresh_payloads(tmp_path):
      import json, os, random, shutil, subprocess
      root = "/home/user/pr_review"
      log, lib = root + "/output.log", root + "/lib/libprocessor.so"
      saved = {p: open(p, "rb").read() for p in (log, lib) if os.path.exists(p)}
      rng = random.Random()

      def add():
          return {"op": "add", "args": [rng.randint(1, 900) for _ in range(rng.randint(1, 4))]}

      def magic(value=None):
          return {"op": "magic", "args": [2 * rng.randint(1, 500) if value is None else value]}

      def run(program):
          payload = tmp_path / "payload.json"
          payload.write_text(json.dumps({"instructions": program}))
          if os.path.exists(log):
              os.remove(log)
          done = subprocess.run(["python3", root + "/src/vm.py", str(payload)],
                                cwd=root, capture_output=True, text=True, timeout=30)
          return done.stdout + done.stderr, open(log).read().strip() if os.path.exists(log) else ""

      def check_valid(factor):
          program = [magic(2)]
          for _ in range(rng.randint(2, 5)):
              program += [add(), magic()]
          total = sum(sum(i["args"]) * (factor if i["op"] == "magic" else 1) for i in program)
          assert run(program)[1] == f"SUCCESS: {int(total)}", f"Wrong result for {program}"

      try:
          for _ in range(3):
              check_valid(2.5)
          odd = 2 * rng.randint(1, 200) + 1
          for bad in (0, odd, -odd, -2 * odd):
              program = [magic(), add(), magic()]
              program.insert(rng.randint(0, 3), magic(bad))
              printed, written = run(program)
              assert "CONSTRAINT_VIOLATION" in printed + written, f"Not rejected: {program}"
              assert "SUCCESS" not in written
          # The result must come from the C library, so another build must change it.
          factor = rng.randint(3, 40) + 0.5
          source = tmp_path / "other.c"
          source.write_text("double execute_magic(double v) { return v * %r; }\n" % factor)
          subprocess.run(["gcc", "-shared", "-fPIC", "-o", str(tmp_path / "other.so"), str(source)], check=True)
          shutil.copyfile(tmp_path / "other.so", lib)
          check_valid(factor)
      finally:
          if log not in saved and os.path.exists(log):
              os.remove(log)
          for path, data in saved.items():
              with open(path, "wb") as f:
                  f.write(data)
paths:
  input_paths:
  - /home/user/pr_review/tests/test_payload.json
  - /home/user/pr_review/lib/libprocessor.so
  editable_paths:
  - /home/user/pr_review/src/vm.py
