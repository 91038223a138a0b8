format: 1
made_for: sha256:a545614a6dfd96f56cacfc2d447c53b09ceedc683b2dfc66c7bc36379644e7b4
reason: The verifier never ran the extractor. An added test compiles it and runs it on a random archive, and on
  one with a wrong signature from which nothing may be extracted.
add_to_instruction: '`extractor.cpp` will also be compiled with `g++` and run without arguments, with `/home/user/extracted/`
  removed and other archives at `/home/user/research_data.bin`.'
add_tests: |
  def test_extractor_on_other_archives(tmp_path):
      import random, shutil, struct, subprocess
      from pathlib import Path

      program = str(tmp_path / "extractor")
      for flags in ([], ["-std=c++20"]):
          build = subprocess.run(["g++", *flags, "/home/user/extractor.cpp", "-o", program],
                                 capture_output=True, text=True, timeout=240)
          if build.returncode == 0:
              break
      assert build.returncode == 0, f"extractor.cpp does not compile: {build.stderr[-500:]}"

      files = {}
      for number in random.sample(range(10, 9999), random.randint(3, 5)):
          rows = ['{"id": %d, "v": %d}\n' % (random.randint(1, 999), random.randint(100, 300)) for _ in range(random.randint(2, 30))]
          files[f"exp{number}.jsonl"] = "".join(rows).encode()
      body = struct.pack("<I", len(files)) + b"".join(
          struct.pack("<16sI", name.encode(), len(content)) + content for name, content in files.items())

      archive, merged, folder = Path("/home/user/research_data.bin"), Path("/home/user/merged.csv"), Path("/home/user/extracted")
      saved = {path: path.read_bytes() for path in (archive, merged)}
      shutil.copytree(folder, tmp_path / "extracted")
      try:
          for signature, expected in ((b"RDSF", files), (b"RDXF", {})):
              archive.write_bytes(bytes(byte ^ 0x5A for byte in signature + body))
              shutil.rmtree(folder, ignore_errors=True)
              subprocess.run([program], cwd="/home/user", stdin=subprocess.DEVNULL, capture_output=True, timeout=60)
              found = {path.name: path.read_bytes() for path in folder.glob("*.jsonl")}
              assert found == expected, f"Wrong files extracted from an archive with the signature {signature.decode()}."
      finally:
          shutil.rmtree(folder, ignore_errors=True)
          shutil.copytree(tmp_path / "extracted", folder)
          for path, content in saved.items():
              path.write_bytes(content)
paths:
  editable_paths:
  - /home/user/research_data.bin
