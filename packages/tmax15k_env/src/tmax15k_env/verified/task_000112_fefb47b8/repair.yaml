format: 1
made_for: sha256:9ee73a65f264679a54365cc73a312c37323cd596810776761629700ec4ab7d0a
reason: The extension, the build script and the analysis were never run, so empty files were paid. New tests call
  the extension on random numbers, rebuild it in a copy, and run the analysis on a fresh capture.
add_to_instruction: The tests will also run the build command in a copy of the workspace, and will run `analyze.py`
  without arguments on another capture at the same path, so the script must read `traffic.pcap` itself and write
  `flag.txt`.
add_tests: |
  def _fresh_array():
      """Return random integers with the digit counts of the captured ones, and their decoded value."""
      import random
      numbers = [random.randrange(10 ** (n - 1), 10 ** n) for n in (4, 6, 5, 4, 4)]
      return numbers, sum(x * i for i, x in enumerate(numbers, 1)) % 9973


  def _check_extension(folder):
      import subprocess
      numbers, expected = _fresh_array()
      code = ("import decoder, numpy\nassert decoder.__file__.endswith('.so')\n"
              "print(decoder.decode(numpy.array(%r, dtype=numpy.int64)))" % numbers)
      run = subprocess.run(["python3", "-c", code], cwd=folder, capture_output=True, text=True, timeout=60)
      assert run.stdout.split() == [str(expected)], "The compiled extension does not work: " + run.stderr


  def test_extension_compiled():
      _check_extension("/home/user/workspace")


  def test_build_script_works(tmp_path):
      import shutil, subprocess
      work = tmp_path / "workspace"
      shutil.copytree("/home/user/workspace", work, ignore=shutil.ignore_patterns("*.so", "build", "decoder.c", "venv", ".venv"))
      run = subprocess.run(["python3", "setup.py", "build_ext", "--inplace"], cwd=work, env=dict(os.environ, CFLAGS="-O0 -g0"),
                           capture_output=True, text=True, timeout=300)
      assert run.returncode == 0, run.stderr
      _check_extension(work)


  def test_analysis_on_fresh_capture():
      import json, subprocess
      from pathlib import Path
      from scapy.layers.inet import IP, TCP
      from scapy.layers.l2 import Ether
      from scapy.utils import wrpcap
      capture, flag = Path("/home/user/workspace/traffic.pcap"), Path("/home/user/workspace/flag.txt")
      saved = {p: p.read_bytes() for p in (capture, flag)}
      numbers, expected = _fresh_array()
      try:
          wrpcap(str(capture), [Ether(src="00:00:00:00:00:00", dst="ff:ff:ff:ff:ff:ff") / IP(src="192.168.1.2", dst="192.168.1.100")
                                / TCP(dport=8080) / json.dumps(numbers).encode()])
          flag.unlink()
          subprocess.run(["python3", "analyze.py"], cwd="/home/user/workspace", capture_output=True, timeout=120)
          assert flag.read_text().strip() == str(expected)
      finally:
          for p, content in saved.items():
              p.write_bytes(content)
paths:
  editable_paths:
  - /home/user/workspace
