format: 1
made_for: sha256:cd5ab316b5b7a8e0572cafe59fa88d9447d52fc8c53bf60177cdf740a38bb7b2
reason: The verifier searched the source for a number, accepted any program that exits cleanly and never ran the
  fuzzer. It now compiles the source, runs both builds on short, long and truncated payloads, and runs fuzz.sh against
  a stand-in parser that first succeeds and then fails.
add_to_instruction: Keep the parser's message and its other behaviour as they are; `api_parser.c` will be compiled
  again and run on other payloads. `fuzz.sh` will also be run again with `bash`, with `/home/user/api_parser` replaced
  by a stand-in that may succeed or fail, so it must not rebuild the parser.
add_tests: |
  def test_api_parser_c_modified_for_bounds_checking(tmp_path):
      import random, re
      rebuilt = str(tmp_path / "api_parser")
      # Fortification makes a copy past the end of the buffer abort every time.
      build = subprocess.run(["gcc", "-O1", "-U_FORTIFY_SOURCE", "-D_FORTIFY_SOURCE=2", "/home/user/api_parser.c", "-o", rebuilt],
                             capture_output=True, text=True, timeout=120)
      assert build.returncode == 0, f"api_parser.c does not compile: {build.stderr[-500:]}"
      sample = tmp_path / "sample.bin"
      for program in ("/home/user/api_parser", rebuilt):
          for length in (random.randint(1, 48), 49, 50, random.randint(51, 254), 255):
              sample.write_bytes(bytes([length]) + os.urandom(length))
              run = subprocess.run([program, str(sample)], capture_output=True, timeout=20)
              assert run.returncode == 0, f"The parser failed on a payload of {length} bytes."
              reported = re.search(rb"payload of length: (\d+)", run.stdout)
              # The message may give the declared length or the copied one.
              assert reported and int(reported[1]) in (length, min(length, 49)), f"Wrong message for {length} bytes."
          sample.write_bytes(bytes([30]) + os.urandom(5))
          run = subprocess.run([program, str(sample)], capture_output=True, timeout=20)
          assert run.returncode > 0, "The parser no longer refuses a truncated payload."


  def test_fuzz_script_runs_the_parser(tmp_path):
      from pathlib import Path
      home = Path("/home/user")
      parser, log, sample, seen = home / "api_parser", home / "fuzz_result.log", home / "test.bin", tmp_path / "seen.bin"
      saved = {path: path.read_bytes() for path in (parser, log, sample) if path.exists()}
      payloads = []
      try:
          for status in (0, 1):
              parser.write_text(f'#!/bin/sh\ncp "$1" {seen}\necho "Successfully parsed REST payload of length: 49"\nexit {status}\n')
              for path in (log, sample, seen):
                  path.unlink(missing_ok=True)
              subprocess.run(["bash", str(home / "fuzz.sh")], cwd=home, stdin=subprocess.DEVNULL, capture_output=True, timeout=60)
              assert seen.is_file(), "fuzz.sh did not run the parser on its test file."
              payloads.append(seen.read_bytes())
              assert len(payloads[-1]) == 256 and payloads[-1][0] == 255, "The test file has the wrong layout."
              success = log.is_file() and "SUCCESS" in log.read_text(errors="replace")
              assert success == (status == 0), "fuzz.sh must log SUCCESS exactly when the parser exits cleanly."
          assert payloads[0] != payloads[1], "The payload is not random."
      finally:
          for path, content in saved.items():
              path.write_bytes(content)
