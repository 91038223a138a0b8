format: 1
made_for: sha256:3ab980481cfb56e74e744e0352403e8ba8c1c652704f201df641415d0cb54ca8
reason: The program was never run. It is now run on new versions, as built and without the macro, and may start
  no other program.
add_tests: |
  import random, re, subprocess, tempfile


  def run_program(*command, cwd="/home/user", **options):
      return subprocess.run(command, cwd=cwd, capture_output=True, text=True, timeout=60, **options)


  def test_the_program_sorts_other_versions():
      plain = f"{tempfile.mkdtemp()}/sorter"
      assert run_program("g++", "-std=c++20", "/home/user/sorter.cpp", "-o", plain).returncode == 0
      assert not re.search(rb"\0(system|popen|f?exec[lv]p?e?|posix_spawnp?|syscall)[\0@]", open(plain, "rb").read())
      numbers = sorted({tuple(random.randrange(14) for _ in range(3)) for _ in range(40)})
      versions = [".".join(map(str, each)) for each in numbers]
      for program, prefix in (("/home/user/sorter_bin", "ORG_SYS "), (plain, "")):
          done = run_program(program, input="\n".join(random.sample(versions, len(versions))) + "\n")
          assert done.stdout.splitlines() == [prefix + version for version in versions]
