format: 1
made_for: sha256:c4053960c87f44a484c0c9d32979f5da34ddaddef712de82ad0af58541c19189
reason: The oracle was never made, Docker is absent and the Redis key was never set. The test now sets the key,
  serves a fresh model and works out the predictions itself.
add_to_instruction: Docker is not available, so after fixing the Compose file, start Redis on port 6379 and a web
  server for `/home/user/services/html` on port 8080 directly, and leave them running. The key `preprocessing_config`
  starts out unset; the checks will set it, and will put other versions of `arch.py` and `weights.pkl` with the
  same interface in that folder.
remove_tests:
- test_fuzz_equivalence
add_tests: |
  import pathlib, pickle
  import pytest

  def test_cli_on_fresh_models():
      import redis
      assert os.access('/home/user/cli.py', os.X_OK)
      store, html = redis.Redis('127.0.0.1', 6379), pathlib.Path('/home/user/services/html')
      arch, weights = html / 'arch.py', html / 'weights.pkl'
      saved, config = {p: p.read_bytes() for p in (arch, weights)}, store.get('preprocessing_config')
      try:
          for missing in random.sample([0, 0.3, 0.6, 1], 4):
              fill, bias = random.randint(-500, 500), random.randint(1, 10 ** random.randint(2, 5))
              w1, w2 = random.uniform(1, 5), random.uniform(1, 5)
              store.set('preprocessing_config', json.dumps({'fill_value': fill}))
              arch.write_bytes(saved[arch].replace(b'f * w2', b'f * w2 + %d' % bias))
              weights.write_bytes(pickle.dumps({'w1': w1, 'w2': w2}))
              rows = [{'item_id': None if random.random() < missing else random.randint(1, 100), 'feature_val': random.uniform(-10, 10)}
                      for _ in range(random.randint(10, 50))]
              run = subprocess.run(['python3', '-B', '/home/user/cli.py'], input=json.dumps(rows), cwd='/home/user', capture_output=True, text=True, timeout=60)
              assert run.returncode == 0, run.stderr
              expected = [(r['item_id'] or fill) * w1 + r['feature_val'] * w2 + bias for r in rows]
              assert json.loads(run.stdout) == pytest.approx(expected, abs=1e-6, rel=0)
      finally:
          for p, content in saved.items():
              p.write_bytes(content)
          if config is None:
              store.delete('preprocessing_config')
          else:
              store.set('preprocessing_config', config)
paths:
  input_paths:
  - /home/user/services/html/arch.py
  - /home/user/services/html/weights.pkl
closes:
- missing-truth
