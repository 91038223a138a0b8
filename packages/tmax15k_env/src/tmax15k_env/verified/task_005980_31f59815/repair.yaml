format: 1
made_for: sha256:e726402a5f0d057e53a59b1392e02dee489b6282011470c155a5714eb9a7d4d2
reason: Canned replies and an empty library were paid. The library and the server are now asked for random primes,
  which the test works out itself, and each request must add a row to the database.
add_tests: |
  import json, os, random, sqlite3, subprocess, urllib.request

  def _primes():
      sieve = bytearray([1]) * 50000
      for i in range(2, 224):
          sieve[i * i::i] = bytes(len(sieve[i * i::i]))
      return [i for i in range(2, 50000) if sieve[i]]

  def test_library_on_random_numbers():
      assert os.path.isfile("/home/user/math_lib.cpp")
      primes, ns = _primes(), [1, 2] + random.sample(range(3, 5000), 8)
      code = f"import ctypes; f = ctypes.CDLL('/home/user/libmath.so').nth_prime; print([f(n) for n in {ns}])"
      r = subprocess.run(["python3", "-c", code], capture_output=True, text=True, timeout=60)
      assert r.stdout.strip() == str([primes[n - 1] for n in ns])

  def test_server_on_random_numbers():
      assert "ctypes" in open("/home/user/server.py").read()
      primes = _primes()
      def rows(n):
          db = sqlite3.connect("/home/user/metrics.db")
          count = db.execute("SELECT COUNT(*) FROM calculations WHERE n=? AND result=? AND timestamp IS NOT NULL", (n, primes[n - 1])).fetchone()[0]
          db.close()
          return count
      for n in random.sample(range(11, 5000), 6):
          before = rows(n)
          with urllib.request.urlopen(f"http://127.0.0.1:8080/prime/{n}", timeout=15) as r:
              assert json.load(r) == {"n": n, "result": primes[n - 1]}
          assert rows(n) == before + 1
closes:
- editable-input
