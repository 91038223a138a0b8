format: 1
made_for: sha256:217b49e120dc2c51ae5f7649fe31323ab12701b4947db009b34ffd85f9dd0358
reason: The output was compared as text, although the instruction states no JSON spacing or key order. The records
  are now compared in value and order, line by line.
add_tests: |
  def test_etl_cleaner_fuzz_equivalence(tmp_path):
      """The records must equal the reference's, in order, whatever their spacing and key order."""
      import json, random, subprocess
      path = str(tmp_path / "input.jsonl")
      def records(command):
          run = subprocess.run(command + [path], capture_output=True, text=True, timeout=60)
          assert run.returncode == 0, run.stderr
          return [json.loads(line) for line in run.stdout.strip().splitlines()]
      random.seed(42)
      for i in range(NUM_ITERATIONS):
          generate_random_jsonl(path, random.randint(50, 5000))
          expected = records([ORACLE_PATH])
          same = records(["python3", AGENT_SCRIPT]) == expected
          assert same, f"The cleaned records of file {i} are wrong."
