format: 1
made_for: sha256:2f5027230cbe65c0ab047034d7132167ed9e754717b254465f4a55f6f85f0626
reason: The graded files were the visible ones, so checksums or paths told their labels. The new test generates
  recordings on both sides of the amplitude and run-length limits and presents them in random order under neutral
  names.
remove_tests:
- test_adversarial_corpus
add_tests: |
  import math, os, random, struct, subprocess

  def test_fresh_recordings(tmp_path):
      rng = random.SystemRandom()
      # Each case gives the amplitude, the lengths of the separate runs, and the verdict.
      cases = [(0.99, [], "CLEAN"), (0.995, [5], "CLEAN"), (0.995, [3, 5, 4, 5], "CLEAN"), (0.975, [40], "CLEAN"), (0.9, [12], "CLEAN"),
               (0.985, [6], "EVIL"), (0.995, [6], "EVIL"), (0.99, [10], "EVIL"), (0.985, [2, 7, 3], "EVIL"), (0.99, [40], "EVIL")]
      cases = [(sign * level, runs, want) for level, runs, want in cases for sign in (1, -1, 1, -1)]
      rng.shuffle(cases)
      for level, runs, want in cases:
          gain, step = rng.uniform(0.2, 0.9), rng.uniform(0.05, 0.4)
          samples = [gain * math.sin(step * i) for i in range(rng.randint(12000, 18000))]
          for length, slot in zip(runs, rng.sample(range(1, len(samples) // 100 - 1), len(runs))):
              start = slot * 100 + rng.randrange(40)
              samples[start:start + length] = [level + rng.uniform(-0.002, 0.002) for _ in range(length)]
          data = struct.pack("<%df" % len(samples), *samples)
          body = b"WAVEfmt " + struct.pack("<IHHIIHHH", 18, 3, 1, 16000, 64000, 4, 32, 0) + b"fact" + struct.pack("<II", 4, len(samples)) + b"data" + struct.pack("<I", len(data)) + data
          path = tmp_path / (os.urandom(6).hex() + ".wav")
          path.write_bytes(b"RIFF" + struct.pack("<I", len(body)) + body)
          r = subprocess.run(["/home/user/detect_divergence.sh", str(path)], stdin=subprocess.DEVNULL, capture_output=True, text=True, timeout=30)
          assert r.stdout.strip() == want
closes:
- hands-out-corpus
