format: 1
made_for: sha256:c4053960c87f44a484c0c9d32979f5da34ddaddef712de82ad0af58541c19189
reason: The oracle was never made, Docker is absent and the Redis key was never set. The test now sets the key,
  serves a fresh model and works out the predictions itself. The Compose check refused valid port mappings with
  a host address or in the long syntax, and nothing checked the web server. Both forms are now accepted, and the
  server must serve the model files as they are in the folder.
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


  def test_docker_compose_fixed():
      import yaml
      with open('/home/user/services/docker-compose.yml') as f:
          services = yaml.safe_load(f)['services']

      def host_port(mapping):
          if isinstance(mapping, dict):
              return str(mapping.get('published'))
          parts = str(mapping).split('/')[0].split(':')
          return parts[-2] if len(parts) > 1 else parts[0]

      for name, port in (('metadata_store', '6379'), ('model_repo', '8080')):
          assert port in [host_port(p) for p in services[name].get('ports', [])], f"{name} must expose port {port}."

  def test_web_server_serves_the_model():
      import os, pathlib, urllib.request
      opener = urllib.request.build_opener(urllib.request.ProxyHandler({}))
      for name in ('arch.py', 'weights.pkl'):
          path = pathlib.Path('/home/user/services/html', name)
          saved = path.read_bytes()
          fresh = saved + b'\n# ' + os.urandom(8).hex().encode() + b'\n'
          try:
              path.write_bytes(fresh)
              with opener.open('http://localhost:8080/' + name, timeout=20) as reply:
                  assert reply.read() == fresh, f"The web server does not serve the current {name}."
          finally:
              path.write_bytes(saved)
paths:
  input_paths:
  - /home/user/services/html/arch.py
  - /home/user/services/html/weights.pkl
closes:
- missing-truth
