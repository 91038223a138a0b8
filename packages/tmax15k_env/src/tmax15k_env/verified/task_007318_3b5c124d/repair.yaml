format: 1
made_for: sha256:ee4b50a1b97e3483a26a09d01c55a93293a03dc640de40f7f1a722737dd139ca
reason: The count and the renamed files could be guessed. The script is now also run on fresh logs with another
  target service.
add_to_instruction: Save your commands as a Bash script with a name ending in `.sh` directly in `/home/user` (for
  example `/home/user/analyze_logs.sh`). The checks will also run it again with `bash`, without arguments, on another
  `config.ini` and other logs in the same format and places.
add_tests: |
  import gzip, pathlib, random, shutil, subprocess, tempfile, uuid

  def _works_on_fresh_logs(script):
      home = pathlib.Path('/home/user')
      logs, config, summary = home / 'logs', home / 'config.ini', home / 'summary.txt'
      word = lambda: uuid.uuid4().hex[:8]
      target, *others = ['Svc' + word() for _ in range(4)]
      saved = {p: p.read_bytes() for p in (config, summary)}
      keep = tempfile.mkdtemp()
      shutil.move(str(logs), keep)
      try:
          logs.mkdir()
          config.write_text(f'[Target]\nService={target}\n')
          summary.unlink()
          counts = [0] * 5 + [1] + [random.randint(2, 200) for _ in range(6)]
          random.shuffle(counts)
          expected = {}
          for n in counts:
              services = [target] * n + random.choices(others, k=random.randint(3, 200))
              random.shuffle(services)
              data = gzip.compress(''.join(
                  f'===RECORD===\nTimestamp: 2023-10-12T10:{random.randint(10, 59)}:00Z\nService: {s}\n'
                  f'Message: Call to {random.choice(others + [target])} done\n===END===\n' for s in services).encode())
              name = f'system_{word()}.log.gz'
              (logs / name).write_bytes(data)
              expected[name + ('.archived' if n else '')] = data
          subprocess.run(['bash', str(script)], cwd=home, stdin=subprocess.DEVNULL, capture_output=True, timeout=60)
          return (summary.is_file() and summary.read_text().strip() == str(sum(counts))
                  and {p.name: p.read_bytes() for p in logs.iterdir()} == expected)
      finally:
          shutil.rmtree(logs, ignore_errors=True)
          shutil.move(keep + '/logs', str(logs))
          for p, content in saved.items():
              p.write_bytes(content)

  def test_script_on_fresh_logs():
      scripts = sorted(pathlib.Path('/home/user').glob('*.sh'))
      assert any(_works_on_fresh_logs(s) for s in scripts), 'No script in /home/user handles other logs correctly.'
paths:
  input_paths:
  - /home/user/config.ini
