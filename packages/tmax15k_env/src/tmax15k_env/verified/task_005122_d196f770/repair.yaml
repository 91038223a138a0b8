format: 1
made_for: sha256:0a21d7d2f7ab4609d852a4c286b9eff862502a2215d7b6f808209a324faa2366
reason: The legacy packer could be overwritten with a stub, or copied and wrapped with its delays turned off. It
  is now restored before grading, and the built binary must produce independently computed archives while cut off
  from every other program. A binary that embedded the legacy tool could unpack and start it inside the chroot.
  It can now start no other program there, and may neither be large enough to carry the tool nor link to an interpreter.
add_to_instruction: The built `/home/user/src/fast_packer` must do the packing itself, without starting or loading
  the legacy tool or a copy of it. The checks will also run a copy of that binary in a chroot that holds only the
  input files and the system libraries that it links to. Do not modify `/app/legacy_packer`. In that chroot the
  binary cannot start any other program (threads are fine). It must be smaller than 2 MiB and must not link to an
  interpreter.
add_tests: |
  _START_ALONE = r"""
  import ctypes as c, os, random, struct, sys
  root, argv = sys.argv[1], [os.fsencode(a) for a in sys.argv[2:]]
  libc, n = c.CDLL(None), c.c_ulong
  if root:
      os.chroot(root)
      os.chdir("/")
  if os.uname().machine != "x86_64":
      os.execv(argv[0], argv)
  # The filter allows only the execve that carries this token as a spare argument.
  token = random.randrange(1, 2**31)
  rules = [(0x20, 0, 0, 4), (0x15, 0, 7, 0xC000003E), (0x20, 0, 0, 0), (0x35, 5, 0, 0x40000000), (0x15, 4, 0, 322),
           (0x15, 0, 2, 59), (0x20, 0, 0, 40), (0x15, 0, 1, token), (6, 0, 0, 0x7FFF0000), (6, 0, 0, 0x50001)]
  code = c.create_string_buffer(b"".join(struct.pack("HBBI", *r) for r in rules))
  libc.prctl(38, n(1), n(0), n(0), n(0))
  libc.prctl(22, n(2), struct.pack("HP", len(rules), c.addressof(code)), n(0), n(0))
  libc.syscall(n(59), argv[0], (c.c_char_p * (len(argv) + 1))(*argv), (c.c_char_p * 1)(), n(token))
  sys.exit("fast_packer could not be started.")
  """

  def test_binary_packs_random_directories_on_its_own(tmp_path):
      """The archive is worked out here, and the binary can neither carry nor start the legacy tool."""
      import os, random, re, shutil, struct, subprocess, sys, zlib
      from pathlib import Path
      subprocess.run(["make", "-C", "/home/user/src", "all"], capture_output=True, check=True, timeout=120)
      binary, root = Path("/home/user/src/fast_packer"), tmp_path / "root"
      assert binary.read_bytes()[:4] == b"\x7fELF", "fast_packer is not a compiled program."
      assert binary.stat().st_size < 2 * 2**20, "fast_packer is not smaller than 2 MiB."
      (root / "tmp").mkdir(parents=True)
      shutil.copy(binary, root / "fast_packer")
      linked = subprocess.run(["ldd", str(binary)], capture_output=True, text=True).stdout
      libraries = set(re.findall(r"\s(/(?:usr/)?lib\S+) \(0x", linked))
      # The C library loads libgcc_s on demand when a thread exits.
      libraries |= {os.path.join(os.path.dirname(p), "libgcc_s.so.1") for p in libraries}
      for library in filter(os.path.isfile, libraries):
          assert b"Py_Initialize" not in Path(library).read_bytes(), "fast_packer links to an interpreter."
          copy = root / library.lstrip("/")
          copy.parent.mkdir(parents=True, exist_ok=True)
          shutil.copy(library, copy)
      can_chroot = subprocess.run([sys.executable, "-c", "import os; os.chroot('/')"], capture_output=True).returncode == 0
      prefix = "" if can_chroot else str(root)
      for case in range(4):
          folder = root / f"in{case}"
          folder.mkdir()
          versions = sorted({(random.choice([0, 1, 2, 10]), random.randint(0, 12), random.randint(0, 30)) for _ in range(150)})
          # The bound is the version of one of the files, which must be left out.
          bound = random.choice(versions[10:-10])
          kept = {}
          for version in versions:
              name, data = "artifact_%d.%d.%d.bin" % version, os.urandom(random.randint(10, 500))
              (folder / name).write_bytes(data)
              if version > bound:
                  kept[name.encode()] = data
          want = b"ARTF01" + struct.pack("<I", len(kept)) + b"".join(
              struct.pack("<H", len(name)) + name + struct.pack("<I", len(data)) + data + struct.pack("<I", zlib.crc32(data))
              for name, data in sorted(kept.items()))
          subprocess.run([sys.executable, "-c", _START_ALONE, str(root) if can_chroot else "", f"{prefix}/fast_packer",
                          f"{prefix}/in{case}", "%d.%d.%d" % bound, f"{prefix}/out{case}.bin"],
                         cwd=root, stdin=subprocess.DEVNULL, capture_output=True, check=True, timeout=60)
          same = (root / f"out{case}.bin").read_bytes() == want
          assert same, "The archive differs from the legacy format."
paths:
  input_paths:
  - /app/legacy_packer
