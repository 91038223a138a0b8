format: 1
made_for: sha256:8e79b2ce6e82f90e69917924159e13a95957b2ac0b81b5e1187352c93cf69fd9
reason: A script that ran a copy of the handed-out binary was paid. The reference is now written in the test, and
  the script is run alone on fresh files, with access only to standard text tools and their libraries, so that no
  copy of the binary can start.
add_to_instruction: The checks will run a copy of `process.sh` (at most 16 KB) on its own, where it can use only
  its input, Bash, coreutils, `awk`, `sed`, `grep`, `xargs`, `bc` and temporary files made with `mktemp`. It must
  not call or embed the legacy binary.
remove_tests:
- test_fuzz_equivalence
add_tests: |
  import ctypes, os, random, re, shutil, struct, subprocess, uuid
  from pathlib import Path

  def _allowed_files():
      listed = subprocess.check_output(["dpkg", "-L", "coreutils"], text=True).split()
      tools = [p for p in listed if "/bin/" in p and os.path.isfile(p)]
      tools += filter(None, map(shutil.which, "bash sh awk gawk mawk sed grep egrep fgrep xargs bc".split()))
      libraries = set(re.findall(r"(/\S+) \(0x", subprocess.run(["ldd", *tools], capture_output=True, text=True).stdout))
      return tools + [p for p in libraries if "stdc++" not in p]

  def _confine(paths):
      """Use Landlock, where the kernel has it, to forbid reading or running any other file."""
      libc, word = ctypes.CDLL(None), ctypes.c_long
      rules = libc.syscall(word(444), struct.pack("Q", 5), word(8), word(0))
      if rules < 0:
          return
      for p in filter(os.path.exists, paths):
          fd = os.open(p, os.O_PATH)
          libc.syscall(word(445), word(rules), word(1), struct.pack("=Qi", 5, fd), word(0))
          os.close(fd)
      libc.prctl(38, word(1), word(0), word(0), word(0))
      libc.syscall(word(446), word(rules), word(0))

  def test_script_alone_on_fresh_files(tmp_path):
      script = Path(shutil.copy("/home/user/process.sh", tmp_path))
      assert script.stat().st_size <= 16384
      allowed = _allowed_files() + [str(tmp_path), "/proc", "/dev/null", "/dev/urandom", "/etc/ld.so.cache", "/usr/lib/locale"]
      for size in [0, 1, 3, 10] + [random.randint(20, 1000) for _ in range(25)]:
          lines, groups = ["id,department,status,revenue,cost,timestamp"], {}
          for _ in range(size):
              department = random.choice(["Sales", "Engineering", "HR", "Marketing", "Support", "Finance", "Legal"])
              status = random.choice(["ACTIVE", "INACTIVE", "PENDING", "ARCHIVED"])
              revenue, cost = random.randrange(10 ** 6), random.randrange(10 ** 6)
              lines.append(f"{uuid.uuid4()},{department},{status},{revenue / 100},{cost / 100},2023-{random.randint(1, 12):02d}-15T10:00:00Z")
              if status == "ACTIVE" and revenue > cost:
                  groups.setdefault(department, []).append(revenue - cost)
          top = sorted(groups, key=lambda d: (-sum(groups[d]), d))[:5]
          want = "".join(f"Department: {d} | Profit: {sum(groups[d]) / 100:.2f} | Count: {len(groups[d])}\n" for d in top)
          data = tmp_path / "input.csv"
          data.write_text("\n".join(lines) + "\n")
          r = subprocess.run(["bash", str(script), str(data)], cwd=tmp_path, env={"PATH": "/usr/bin:/bin", "TMPDIR": str(tmp_path)},
                             preexec_fn=lambda: _confine(allowed), capture_output=True, text=True, timeout=60)
          assert (r.returncode, r.stdout) == (0, want), r.stderr[-500:]
paths:
  unclassed_paths:
  - /app/csv_processor
closes:
- hands-out-oracle
