format: 1
made_for: sha256:eec600c0a76e016e22002e3e334dae0ed5c0163ea342e8e4af80d7c052d9bcd4
reason: Any executable that exited with status 0 was paid, with a guessable value. A new test runs the executable
  and a bounds-checked rebuild on packets inside and outside the range. The handed-out program misreads the packet,
  so the value that a debugger shows differs from the one that the test expects. The instruction now says which
  of the two is meant.
add_to_instruction: 'Your executable and a fresh `g++` build of `main.cpp` will also be run on other 12-byte packets
  laid out like `input.bin`, and must read their values correctly. For an index within bounds the program must still
  print its `Processed index: <index>` line; for one out of bounds it must not print that line, and must exit with
  code 0. In `crash_value.txt`, write the value that `input.bin` really stores for `sensor_val`, which may differ
  from what the unfixed program reads.'
add_tests: |
  def test_program_on_other_packets(tmp_path):
      """Both the executable and a bounds-checked rebuild handle other packets."""
      import random, re, struct, subprocess
      rebuilt, packet = str(tmp_path / "telemetry"), tmp_path / "packet.bin"
      build = subprocess.run(["g++", "-D_GLIBCXX_ASSERTIONS", "-o", rebuilt, "main.cpp"],
                             cwd="/home/user/telemetry_service", capture_output=True, timeout=180)
      assert build.returncode == 0, "main.cpp does not compile."
      inside = [0.0, 9.5] + [n / 2 for n in random.sample(range(1, 19), 4)]
      outside = [-1.5, -random.uniform(1, 50), 10.0, random.uniform(11, 500), 1e8, -1e8]
      for exe in (rebuilt, "/home/user/telemetry_service/telemetry"):
          for value in inside + outside:
              packet.write_bytes(struct.pack("<Id", 0xDEADBEEF, value))
              run = subprocess.run([exe, str(packet)], capture_output=True, timeout=20)
              assert run.returncode == 0, "The program did not exit gracefully."
              printed = [int(n) for n in re.findall(rb"Processed index: (-?\d+)", run.stdout)]
              assert printed == ([int(value * 10)] if value in inside else []), "The program mishandled a packet."
