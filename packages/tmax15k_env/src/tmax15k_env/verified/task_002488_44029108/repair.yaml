format: 1
made_for: sha256:f056a9dbf0ccc3e28b7188fc4230a6f4e69e3cb3f0087b5a4ee461ad940b9c5d
reason: The cracker was only run on the handed-out hash, so a program that printed a constant was paid. It is now
  checked and timed on hashes of fresh passwords of the same pattern, with its whole output compared. The reference
  script is protected so that it cannot be slowed down.
add_to_instruction: '`fast_cracker` will also be run and timed on the hashes of other passwords that follow the
  same pattern, against the unchanged `/app/slow_cracker.py`.'
add_tests: |
  def _timed_crack(command, password):
      import hashlib, subprocess, time
      digest = hashlib.sha256(password.encode()).hexdigest()
      start = time.perf_counter()
      # A timeout would make the wait poll, which distorts runs of about a millisecond.
      run = subprocess.run([*command, digest], stdin=subprocess.DEVNULL, capture_output=True, text=True)
      elapsed = time.perf_counter() - start
      assert run.stdout.strip() == password, f"{command[-1]} did not print the password for {digest}."
      return elapsed


  def test_fast_cracker_performance_and_accuracy():
      import random, statistics
      rng = random.SystemRandom()
      fast, slow = ["/home/user/fast_cracker"], ["python3", "/app/slow_cracker.py"]
      for n in [7391] + [rng.randrange(low, low + 1000) for low in range(0, 10000, 1000)]:
          _timed_crack(fast, f"OmegaUpload{n:04d}")
      # Every timed hash is new and about as deep in the search as the original one.
      # The best run counts, so that load on the machine does not fail a fast program.
      passwords = [f"OmegaUpload{n}" for n in rng.sample(range(7400, 7900), 15)]
      slow_time = statistics.median(_timed_crack(slow, p) for p in passwords[:3])
      fast_time = min(_timed_crack(fast, p) for p in passwords)
      assert slow_time / fast_time >= 25.0, f"The speedup is only {slow_time / fast_time:.1f}x."
paths:
  input_paths:
  - /app/target_hash.txt
  - /app/slow_cracker.py
