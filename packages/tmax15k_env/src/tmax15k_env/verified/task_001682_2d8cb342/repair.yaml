format: 1
made_for: sha256:e67e02be1b015831314e2de00f7052191c9bcd9ec083564383ae07970f76806e
reason: The verifier ran the binary only on the handed-out log and never compiled the source, so an echo was paid.
  The binary and a fresh build of the source must now both count the valid lines of random logs with corrupted entries
  at other places.
add_to_instruction: The checks will also compile `/home/user/log_processor.c` and run the tool on other logs of
  the same format, with any number of entries that are corrupted in the same way, so keep its command line and the
  way it forms its token.
add_tests: |
  def test_repair_works_on_other_logs(tmp_path):
      import random, re, subprocess
      rebuilt = str(tmp_path / "rebuilt")
      build = subprocess.run(["gcc", "/home/user/log_processor.c", "-o", rebuilt], capture_output=True, text=True, timeout=120)
      assert build.returncode == 0, f"log_processor.c does not compile: {build.stderr}"
      log = tmp_path / "logs.txt"
      for corrupted in (0, 1, random.randint(2, 9), random.randint(10, 30)):
          lines = [
              f"2023-10-24T10:{random.randrange(60):02}:00Z|{random.choice(['INFO', 'ERROR'])}|"
              f"{random.choice(['Routine log message number', 'Finished job', 'Request'])} {i}\n"
              for i in range(random.randint(200, 9000))
          ]
          valid = len(lines)
          for _ in range(corrupted):
              lines.insert(random.randrange(len(lines)), f"2023-10-24T10:{random.randrange(60):02}:00Z|{random.choice(['INFO', 'ERROR'])}\n")
          log.write_text("".join(lines))
          for program in ("/home/user/log_processor", rebuilt):
              run = subprocess.run([program, str(log)], capture_output=True, text=True, timeout=30)
              assert run.returncode == 0, f"{program} failed on another log."
              assert re.findall(r"SUCCESS_TOKEN: (\S+)", run.stdout) == [f"parsed_{valid}_valid_lines"], f"{program} printed a wrong token for another log."
