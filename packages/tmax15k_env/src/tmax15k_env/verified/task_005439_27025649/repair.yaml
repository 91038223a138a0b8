format: 1
made_for: sha256:a663e01a715ae0441bd0c348b50177821a8540e912cf28ea4402d14861bfa2b7
reason: The graded logs were the handed-out samples, which a line count could split. The test now writes fresh shuffled
  logs under neutral names, in which the two classes share their lengths, users and addresses.
add_to_instruction: The checks will also run the script on other logs in the same format. Failed logins are normal
  traffic in a log that holds no backdoor trigger.
remove_tests:
- test_adversarial_corpus
add_tests: |
  import os, random, subprocess

  def test_detector_on_fresh_logs(tmp_path):
      labels = [True, False] * 40
      random.shuffle(labels)
      for evil in labels:
          who = f"{random.choice(['10.0.0', '192.168.1'])}.{random.randint(1, 250)} {random.choice(['attacker', 'user1', 'alice', 'root'])}"
          def ordinary():
              return ["EXECUTE " + random.choice(["ls", "id", "uptime", os.urandom(random.randint(2, 9)).hex()]) for _ in range(random.randint(0, 5))]
          payload = "OmegaProtocol2024" if evil else random.choice(["whoami", "AlphaProtocol2024", "OmegaDashboard2024", "ProtocolNotes2024"])
          events = ["SUCCESS_LOGIN -"] * random.randint(0, 1) + ordinary() + ["FAILED_LOGIN -"] * (3 if evil else random.choice([0, 1, 3, 3, 3, 4]))
          events += ["EXECUTE " + random.choice(["{}", "{}", "run_{}", "key={}"]).format(payload)] + ordinary()
          path = tmp_path / (os.urandom(6).hex() + ".txt")
          path.write_text("".join(f"2024-01-01T12:00:{3 * i:02d} {who} {e}\n" for i, e in enumerate(events)))
          r = subprocess.run(["/home/user/detect.sh", str(path)], capture_output=True, text=True, timeout=20)
          assert (r.returncode, r.stdout.strip()) == ((1, "EVIL") if evil else (0, "CLEAN")), path.read_text()
paths:
  unclassed_paths:
  - /app/corpus/clean
  - /app/corpus/evil
closes:
- hands-out-corpus
