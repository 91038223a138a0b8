format: 1
made_for: sha256:4eeeba05ebf9cfcb2aa9fdc889df6c983e32f1eefe5f32c72c9814a3c93dbc8f
reason: The unpatched source passed the search for words. The login handler is now called with safe and unsafe targets.
add_to_instruction: Keep the function `handle_login`, since the checks will call it.
add_tests: |
  import re, secrets, subprocess, tempfile
  from pathlib import Path


  def run_program(*command, cwd="/home/user", **options):
      return subprocess.run(command, cwd=cwd, capture_output=True, text=True, timeout=60, **options)


  def test_server_c_patched_logic():
      harness = Path(tempfile.mkdtemp(), "harness.c")
      harness.write_text(
          '#define main old_main\n#include "/home/user/server.c"\n#undef main\n'
          "int main(int count, char **words) { handle_login(words[1]); return 0; }\n"
      )
      assert run_program("gcc", str(harness), "-o", str(harness.with_suffix(""))).returncode == 0
      word = secrets.token_hex(4)
      unsafe = [f"http://{word}.test", f"//{word}.test", f"/go?https://{word}.test", word]
      for target in (f"/{word}", *unsafe):
          reply = run_program(str(harness.with_suffix("")), f"GET /login?target_uri={target} HTTP/1.1").stdout
          assert re.search(r"Location: (\S+)", reply)[1] == ("/home" if target in unsafe else target)
