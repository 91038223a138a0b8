format: 1
made_for: sha256:29edf6ee7ac34be04a80c85628ee749fdc146e2bc51719b144b867a754c89e57
reason: The original test reran the script as a user who could not overwrite earlier outputs, and the later one
  used plugins whose results could be scraped from the source into a stub runner. The script is now run without
  a change of user on plugins whose instructions come from macros and assembler directives and whose return value
  is computed. The built runner must also follow a replaced shared object.
add_to_instruction: The tests will restore the broken Makefile, put another plugin in `auth_plugin.c`, delete the
  built files and the results, and run your script again. They will also replace `auth_plugin.so` and run `/home/user/runner`
  without rebuilding it.
add_tests: |
  def test_script_execution_and_outputs():
      """The script must repair, build, inspect and load a plugin that it has not seen."""
      import random, subprocess
      from pathlib import Path
      home = Path("/home/user")
      source, makefile, plugin = (home / "src" / n for n in ("auth_plugin.c", "Makefile", "auth_plugin.so"))
      count, log, runner = (home / n for n in ("syscall_count.txt", "execution.log", "runner"))

      def write_plugin():
          """Neither the count nor the return value can be read from the text of this source."""
          repeats, encoded, macros = random.randint(5, 40), random.randint(1, 5), random.randint(2, 6)
          seed, factor, rounds = random.randint(2, 9999), random.randint(2, 999), random.randint(5, 30)
          asm = '__asm__ volatile("%s" : : : "rax", "rcx", "r11");\n'
          call = r"mov $39, %%rax\n\tsyscall"
          source.write_text(
              "#define PROBE " + asm % call
              + "int validate(void) {\n" + "PROBE\n" * macros
              + asm % (r".rept %d\n\t%s\n\t.endr" % (repeats, call))
              + asm % r"mov $39, %%rax\n\t.byte 15, 5" * encoded
              + asm % "mov $1295, %%rax"
              + "#if 0\n" + asm % call + "#endif\n"
              + "int ret = %d;\nfor (int i = 0; i < %d; i++) ret = (ret * %d + i) %% 99991;\nreturn ret;\n}\n"
              % (seed, rounds, factor))
          for i in range(rounds):
              seed = (seed * factor + i) % 99991
          return str(repeats + encoded + macros), str(seed)

      def run_runner():
          return subprocess.check_output([str(runner)], cwd=home, text=True, timeout=30).strip()

      saved = {p: p.read_bytes() for p in (source, makefile, plugin, count, log) if p.exists()}
      try:
          for _ in range(2):
              for p in (plugin, count, log, runner):
                  p.unlink(missing_ok=True)
              calls, value = write_plugin()
              makefile.write_text("CC=gcc\nCFLAGS=-fPIC -Wall\n\nall: auth_plugin.so\n\nauth_plugin.so: auth_plugin.c\n"
                                  "    $(CC) $(CFLAGS) -o auth_plugin.so auth_plugin.c\n")
              run = subprocess.run(["bash", str(home / "audit_plugin.sh")], cwd=home, stdin=subprocess.DEVNULL,
                                   capture_output=True, timeout=120)
              assert run.returncode == 0, run.stderr
              assert "\t" in makefile.read_text() and "-shared" in makefile.read_text()
              assert plugin.read_bytes()[:4] == runner.read_bytes()[:4] == b"\x7fELF"
              assert (home / "runner.c").is_file()
              assert b"dlopen" in runner.read_bytes() and b"dlsym" in runner.read_bytes()
              assert count.read_text().strip() == calls
              assert log.read_text().strip() == value
              assert run_runner() == value
          # The runner must follow the shared object without being rebuilt.
          _, value = write_plugin()
          subprocess.run(["gcc", "-shared", "-fPIC", "-o", str(plugin), str(source)], check=True, timeout=60)
          source.write_text("")
          assert run_runner() == value
      finally:
          for p, data in saved.items():
              p.write_bytes(data)
paths:
  editable_paths:
  - /home/user/src/Makefile
  - /home/user/src/auth_plugin.c
