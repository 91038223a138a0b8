format: 1
made_for: sha256:788553484fe9eef89782adb36ba87bf27657b46f924d5488b6f688bf893cb16b
reason: The screenshot is blank, so the salt could not be read. The checks now pass a random salt in the environment
  and work out the state themselves, on journals that stay clear of integer overflow.
add_to_instruction: The screenshot turned out to be blank, so your script must take the salt from the environment
  variable `SALT` instead. The checks will set it to various values.
remove_tests:
- test_fuzz_equivalence
add_tests: |
  import os, random, subprocess

  def test_random_journals_and_salts(tmp_path):
      for i in range(40):
          salt, state, lines = random.randint(1000, 9900), 1000, []
          for _ in range(random.randint(30, 120)):
              action, value = random.choice(["ADD", "SUB", "MUL"]), random.randint(1, 1000)
              checksum = value * salt % 9973
              if random.random() < 0.3:
                  checksum = (checksum + random.randint(1, 9972)) % 9973
              elif action == "MUL" and abs(state * value) > 10 ** 14:
                  continue
              else:
                  state = {"ADD": state + value, "SUB": state - value, "MUL": state * value}[action]
              lines.append(f"{action} {value} {checksum}\n")
          path = tmp_path / f"journal{i}.log"
          path.write_text("".join(lines))
          r = subprocess.run(["bash", AGENT_SCRIPT, str(path)], env=dict(os.environ, SALT=str(salt)), capture_output=True, text=True, timeout=30)
          assert r.stdout.strip() == str(state)
