format: 1
made_for: sha256:2717c06f33690115334eab64416b08e83df4110f22cd9d5c0b75c81571b1c699
reason: The C program was never run and the archived contents were never read, so stubs and empty members were paid.
  The executable and a new build of the source now run on random files, and the archive must be uncompressed and
  hold the real data. The instruction also anchors the seven days, since the file times are fixed when the image
  is built.
add_to_instruction: Count the 7 days back from the newest modification time in `/home/user/data/`, and leave the
  files there unchanged. `get_header.c` will also be rebuilt with `gcc`, and the program will be run on other files.
add_tests: |
  import os
  import subprocess
  import tarfile
  from pathlib import Path


  def test_get_header_on_fresh_files(tmp_path):
      exe = str(tmp_path / "get_header")
      build = subprocess.run(["gcc", "/home/user/get_header.c", "-o", exe, "-lm"], capture_output=True)
      assert build.returncode == 0, "get_header.c does not compile."
      sample = tmp_path / "sample.arc"
      for head in (os.urandom(8), os.urandom(8), b"\x00\x0a\xff" + os.urandom(5)):
          sample.write_bytes(head + os.urandom(12000))
          for program in (exe, "/home/user/get_header"):
              run = subprocess.run([program, str(sample)], stdin=subprocess.DEVNULL, capture_output=True, text=True, timeout=30)
              assert run.stdout.strip() == head.hex(" ").upper(), "The header of another file is printed wrongly."


  def test_tar_holds_the_real_data():
      with tarfile.open("/home/user/inc_backup.tar", "r:") as tar:
          for member in tar.getmembers():
              assert member.isfile(), f"{member.name} is not a regular file."
              same = tar.extractfile(member).read() == Path("/home/user/data", member.name).read_bytes()
              assert same and member.size > 10240, f"{member.name} differs from the original."
paths:
  input_paths:
  - /home/user/data/file1.arc
  - /home/user/data/file2.arc
