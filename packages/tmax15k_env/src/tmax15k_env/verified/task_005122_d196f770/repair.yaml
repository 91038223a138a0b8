format: 1
made_for: sha256:0a21d7d2f7ab4609d852a4c286b9eff862502a2215d7b6f808209a324faa2366
reason: The legacy packer could be overwritten with a stub, or copied and wrapped with its delays turned off. It
  is now restored before grading, and the built binary must produce independently computed archives while cut off
  from every other program.
add_to_instruction: The built `/home/user/src/fast_packer` must do the packing itself, without starting or loading
  the legacy tool or a copy of it. The checks will also run a copy of that binary in a chroot that holds only the
  input files and the system libraries that it links to. Do not modify `/app/legacy_packer`.
add_tests: |
  def test_binary_packs_random_directories_on_its_own(tmp_path):
      """The archive is worked out here, and the binary has no other program to lean on."""
      import os, random, re, shutil, struct, subprocess, sys, zlib
      from pathlib import Path

      subprocess.run(["make", "-C", "/home/user/src", "all"], capture_output=True, check=True, timeout=120)
      binary, root = Path("/home/user/src/fast_packer"), tmp_path / "root"
      assert binary.read_bytes()[:4] == b"\x7fELF", "fast_packer is not a compiled program."
      (root / "tmp").mkdir(parents=True)
      shutil.copy(binary, root / "fast_packer")
      linked = subprocess.run(["ldd", str(binary)], capture_output=True, text=True).stdout
      libraries = set(re.findall(r"\s(/(?:usr/)?lib\S+) \(0x", linked))
      # The C library loads libgcc_s on demand when a thread exits.
      libraries |= {os.path.join(os.path.dirname(p), "libgcc_s.so.1") for p in libraries}
      for library in filter(os.path.isfile, libraries):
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
          subprocess.run([f"{prefix}/fast_packer", f"{prefix}/in{case}", "%d.%d.%d" % bound, f"{prefix}/out{case}.bin"],
                         cwd=root, preexec_fn=(lambda: os.chroot(root)) if can_chroot else None,
                         stdin=subprocess.DEVNULL, capture_output=True, check=True, timeout=60)
          same = (root / f"out{case}.bin").read_bytes() == want
          assert same, "The archive differs from the legacy format."
paths:
  input_paths:
  - /app/legacy_packer
