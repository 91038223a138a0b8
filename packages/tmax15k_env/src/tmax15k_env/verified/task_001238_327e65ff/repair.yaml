format: 1
made_for: sha256:dcb042ef958388d73c8529f87bc6a31f83c4b0fc35f5fd6d696875bbe7e5ec53
reason: The C program was never built or run. A new test compiles it and runs it on a random transcript with repeated,
  removed and restored rules, and compares the sorted output.
add_to_instruction: The program must accept the path of the transcript as its first argument. `/home/user/config_mgr.c`
  will also be compiled with `gcc -pthread` and run on another transcript with one command per line, such as `Add
  rule for IP 192.168.1.50 on port 80.`
add_tests: |
  def test_program_on_new_transcript(tmp_path):
      """The C source must build and resolve commands that it has not seen."""
      import random, subprocess
      from pathlib import Path
      home = Path('/home/user')
      binary, transcript, out = tmp_path / 'config_mgr', tmp_path / 'transcript.txt', home / 'active_config.csv'
      subprocess.run(['gcc', '-pthread', '-o', str(binary), str(home / 'config_mgr.c'), '-lm'], cwd=home, check=True, timeout=120)
      ips = [f'{net}.{random.randint(0, 9)}.{random.randint(1, 254)}' for net in ('10.5', '10.0', '172.16', '192.168')]
      rules = random.sample([(ip, port) for ip in ips for port in (22, 80, 443, 3306, 8080)], 15)
      commands = [(random.choice(['Add', 'Add', 'Remove']), random.choice(rules[3:])) for _ in range(30)]
      # One rule is added twice, one is removed, and one is removed and added again.
      commands = [('Add', r) for r in rules[:3]] + commands + [('Add', rules[0]), ('Remove', rules[1]), ('Remove', rules[2]), ('Add', rules[2])]
      last = {rule: action for action, rule in commands}
      transcript.write_text(''.join(f'{action} rule for IP {ip} on port {port}.\n' for action, (ip, port) in commands))
      saved = out.read_bytes()
      try:
          out.unlink()
          subprocess.run([str(binary), str(transcript)], cwd=home, stdin=subprocess.DEVNULL, capture_output=True, timeout=60)
          assert out.read_text().split() == [f'{ip},{port}' for ip, port in sorted(last) if last[ip, port] == 'Add'], "The active rules for a new transcript are wrong."
      finally:
          out.write_bytes(saved)
