format: 1
made_for: sha256:96a372a5dfa70d3ac4596d1f1056339bf6ecb8d24e36bf113e87f66797d58f9c
reason: The source was never checked and the replies were only searched for words, so a shell wrapper around the
  leaking program was paid. The binary must now be compiled, and both it and a fresh build of the source must give
  the exact replies from AUTH_COOKIE alone.
add_to_instruction: Keep the program's messages as they are and print nothing else to standard output. Your `auth_service.c`
  will also be compiled again and tested.
add_tests: |
  def _check_service(binary):
      """The service must decide by AUTH_COOKIE alone, with the original replies."""
      import secrets
      import subprocess

      good = "Cookie: session=x9f8c7b6a5d4e3f2g1h0"
      missing = (1, "Error: No cookie")
      passed = (0, "Authentication successful.")
      failed = (1, "Authentication failed.")
      cases = [(None, [], missing), (None, [good], missing), (good, [], passed), (good, ["other"], passed),
               ("other", [good], failed)]
      wrong = [good[:-1], good + secrets.token_hex(2), good.split("=")[1], "Cookie: session=" + secrets.token_hex(10)]
      cases += [(cookie, [], failed) for cookie in wrong]
      for cookie, args, expected in cases:
          env = {k: v for k, v in os.environ.items() if k != "AUTH_COOKIE"}
          if cookie is not None:
              env["AUTH_COOKIE"] = cookie
          run = subprocess.run([binary, *args], env=env, capture_output=True, text=True, timeout=20)
          assert (run.returncode, run.stdout.strip()) == expected, f"Wrong reply to cookie {cookie!r} with arguments {args}."


  def test_binary_uses_only_the_environment():
      with open("/home/user/auth_service_fixed", "rb") as f:
          assert f.read(4) == b"\x7fELF", "auth_service_fixed is not a compiled program."
      _check_service("/home/user/auth_service_fixed")


  def test_source_is_patched(tmp_path):
      import subprocess

      exe = str(tmp_path / "auth_service")
      build = subprocess.run(["gcc", "/home/user/auth_service.c", "-o", exe], capture_output=True, text=True, timeout=120)
      assert build.returncode == 0, build.stderr
      _check_service(exe)
paths:
  editable_paths:
  - /home/user/auth_service.c
