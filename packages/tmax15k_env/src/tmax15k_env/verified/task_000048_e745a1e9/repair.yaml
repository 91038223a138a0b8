format: 1
made_for: sha256:6683f41c874ff65494b6eaa2fb83c3beb91f2c181ff0bcabc3f201037c978da9
reason: The five samples came in a fixed order and the ETL script was never run. The filter now gets shuffled fresh
  samples under neutral names, and the ETL output is compared with what the API stored.
add_to_instruction: Run `etl.sh` once and leave both services running; the checks will run it again.
remove_tests:
- test_adversarial_filter_corpus
add_tests: |
  import pathlib, random, string, uuid
  def test_filter_on_shuffled_samples(tmp_path):
      assert os.access('/home/user/filter.sh', os.X_OK)
      def text(alnum, punct, extra=''):
          chars = (random.choices(string.ascii_letters + string.digits, k=alnum) + random.choices(string.punctuation, k=punct)
                   + random.choices('    \n', k=random.randint(1, 30)) + list(extra))
          random.shuffle(chars)
          return (''.join(chars) + '\n').encode()
      samples = []
      for hidden in '\u200b\u200c\u200d\ufeff' * 5:
          n = random.randint(10, 90)
          samples += [(text(2 * n, n), 0), (text(2 * n, random.randrange(n)), 0), (text(2 * n, random.randrange(n), hidden), 1),
                      (text(2 * n, n + random.choice([1, 1, n])), 1)]
      samples += [(text(0, 7), 1), (text(80, 0), 0), (text(90, 3, '\u00e9\u2014'), 0), (text(90, 3, '\u2019'), 0)]
      random.shuffle(samples)
      for data, code in samples:
          path = tmp_path / (uuid.uuid4().hex + '.txt')
          path.write_bytes(data)
          assert subprocess.run(['bash', '/home/user/filter.sh', str(path)], capture_output=True, timeout=20).returncode == code, data
          path.unlink()
  def test_etl_saves_what_the_api_serves():
      import redis
      assert os.access('/home/user/etl.sh', os.X_OK)
      store, folder = redis.Redis('127.0.0.1', 6379), pathlib.Path('/home/user/raw_data')
      before = set(folder.glob('*.txt'))
      subprocess.run(['bash', '/home/user/etl.sh'], cwd='/home/user', stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL, timeout=90)
      new = set(folder.glob('*.txt')) - before
      assert len(new) == 20
      for path in new:
          assert path.read_bytes().rstrip(b'\n') == store.get(path.stem)
paths:
  unclassed_paths:
  - /app/corpora/clean
  - /app/corpora/evil
