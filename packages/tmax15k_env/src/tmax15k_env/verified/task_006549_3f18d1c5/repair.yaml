format: 1
made_for: sha256:3ab980481cfb56e74e744e0352403e8ba8c1c652704f201df641415d0cb54ca8
reason: The program was never run. It is now run on new versions, as built and without the macro, and may start
  no other program. A word search let a library container stand in for the tree, and refused honest code over comments,
  an include or the spelling of the macro test. The compiled code is now checked for library sorters, and the macro
  is checked by building with another value.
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


  import re, subprocess
  def _library_sorters_called(source):
      """Library sorters and ordered containers that the program's own functions call.

      The compiled code is read, so comments do not count, and nor do the internals of std::regex."""
      assembly = subprocess.run(["g++", "-std=c++20", "-O0", "-S", "-o", "-", source],
                                capture_output=True, text=True, check=True, timeout=120).stdout
      sorter = re.compile(r"qsort(_r)?$|tsearch$"
                          r"|_ZNK?St\d+(set|multiset|map|multimap|priority_queue)I"
                          r"|_ZSt\d+(sort|stable_sort|partial_sort|nth_element|\w{3,4}_heap|(lower|upper)_bound|(min|max)_element)I"
                          r"|_ZNKSt6ranges\d+__(stable_|partial_)?sort_fn|_ZNSt(7__cxx114list|12forward_list)I.*4sort[EI]")
      found, own = set(), False
      for line in assembly.splitlines():
          label, call = re.match(r"([A-Za-z_][\w.]*):", line), re.match(r"\s+(?:call|bl)\s+(\w+)", line)
          if label:
              own = not re.match(r"_ZZ*N?[VKRO]*(S[tabsiod]|9__gnu_cxx)", label[1])
          elif call and own and sorter.match(call[1]):
              found.add(call[1])
      return found

  def test_sorter_cpp_constraints():
      source = "/home/user/sorter.cpp"
      assert not _library_sorters_called(source), "The program leaves its sorting to the library."
      with open(source, errors="replace") as f:
          code = re.sub(r'"(?:\\.|[^"\\\n])*"|//[^\n]*|/\*.*?\*/', " ", f.read(), flags=re.S)
      assert any(re.search(r"\b%s\s*(<[^<>]*>)?\s*(const\s*)?[*>]" % name, code)
                 for name in re.findall(r"\b(?:struct|class)\s+(\w+)", code)), "The program has no linked node type."

  def test_prefix_comes_from_the_macro(tmp_path):
      import random
      prefix, program = "SYS_%d" % random.randrange(10 ** 6), str(tmp_path / "sorter")
      def works(value):
          build = run_program("g++", "-std=c++20", "-DPLATFORM_PREFIX=" + value, "/home/user/sorter.cpp", "-o", program)
          return build.returncode == 0 and (run_program(program, input="1.10.0\n1.2.0\n").stdout.splitlines()
                                            == [prefix + " 1.2.0", prefix + " 1.10.0"])
      # The source may take the macro as a string literal or turn it into one.
      assert works('"%s"' % prefix) or works(prefix), "The prefix does not follow PLATFORM_PREFIX."
