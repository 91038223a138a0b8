format: 1
made_for: sha256:6259beb92fa0c7e0308cf83ef5ac8765f098d35f14cafe23d5837ff6f55b6208
reason: The file names told the selection, the packages were never inspected, and a fixed manifest was paid. The
  packages must now hold the packed data, and the curation script and the running server are checked on fresh files
  with neutral names and a fresh log.
add_to_instruction: Put steps 1 to 3 in `/home/user/curate.py`. While your server is running, the tests will empty
  `/home/user/repo/`, replace the raw files and the log with others of the same format, run `python3 /home/user/curate.py`,
  and query the server again.
add_tests: |
  import os
  import random
  import subprocess
  import sys
  from pathlib import Path
  import requests

  def _check_published(sources):
      expected = {name + ".pkg": b"PKGRV1" + bytes(b ^ 0x42 for b in data) for name, data in sources.items()}
      assert {p.name: p.read_bytes() for p in Path("/home/user/repo").iterdir()} == expected
      assert requests.get("http://127.0.0.1:8000/manifest", timeout=10).json() == sorted(expected)
      for name, content in expected.items():
          assert requests.get("http://127.0.0.1:8000/artifact/" + name, timeout=10).content == content

  def test_packages_hold_the_packed_files():
      assert Path("/home/user/server.py").stat().st_size > 0
      _check_published({"approved_1.elf": b"\x7fELF some elf data", "approved_2.gcode": b"; comment\nG1 X10 Y10\n"})

  def test_curation_of_fresh_files():
      raw, repo, wal = (Path("/home/user", n) for n in ("raw", "repo", "transactions.wal"))
      saved = {p: p.read_bytes() for p in [wal, *raw.iterdir(), *repo.iterdir()]}
      kinds = [(".elf", b"\x7fELF data %d", True), (".gcode", b"; part\nG1 X%d Y10\n", True), (".gcode", b"\nM104 S%d\n", True),
               (".elf", b"plain text %d", False), (".gcode", b"; part %d\nno commands here\n", False), (".gcode", b"hello\nG1 X%d\n", False)]
      histories = [["APPROVE"], ["REJECT", "APPROVE"], ["APPROVE", "REJECT"], []]
      files, pending, expected = {}, {}, {}
      for suffix, template, valid in kinds:
          for history in histories:
              name = "part_" + os.urandom(4).hex() + suffix
              files[name], pending[name] = template % random.randint(10, 250), list(history)
              if valid and history[-1:] == ["APPROVE"]:
                  expected[name] = files[name]
      order = [name for name in pending for _ in pending[name]]
      random.shuffle(order)

      def clear():
          for p in [*raw.iterdir(), *repo.iterdir()]:
              p.unlink()

      try:
          clear()
          for name, data in files.items():
              (raw / name).write_bytes(data)
          wal.write_text("".join(f"[2023-10-01 10:{i:02}:00] {pending[name].pop(0)} {name}\n" for i, name in enumerate(order)))
          subprocess.run([sys.executable, "/home/user/curate.py"], cwd="/home/user", stdin=subprocess.DEVNULL, check=True, timeout=60)
          _check_published(expected)
      finally:
          clear()
          for p, content in saved.items():
              p.write_bytes(content)
paths:
  editable_paths:
  - /home/user/raw
  - /home/user/transactions.wal
