format: 1
made_for: sha256:44d20552ff15e9e3316217e216b6f2684544ac44fc8e13004fc6fdeb04dc7131
reason: The analyzer was never run, so a stub and a guessed date were paid. The binary and a fresh build of its
  source now have to parse new dumps.
add_tests: |
  import datetime, random, subprocess

  def test_analyzer_on_fresh_dumps(tmp_path_factory):
      work = tmp_path_factory.mktemp('dumps')
      day = datetime.date(2021, 1, 1) + datetime.timedelta(random.randrange(1500))
      files, expected = [], []
      for i in range(30):
          day += datetime.timedelta(1)
          value = random.randint(1, 60000)
          key = ['MAX_CONNECTIONS', 'max_connections', ''.join(random.choice([c, c.upper()]) for c in 'max_connections')][i % 3]
          lines = [f'{key} {hex(value) if i % 2 else value}'] + [f'{k} {random.randint(1, 9000)}' for k in ('port', 'timeout', 'max_workers')]
          random.shuffle(lines)
          path = work / f'config_{day}.txt'
          path.write_text('\n'.join(lines) + '\n')
          files.append(str(path))
          expected.append(f'{day} {value}')
      rebuilt = str(work / 'rebuilt')
      subprocess.run(['gcc', '-D_GNU_SOURCE', '/home/user/analyzer.c', '-o', rebuilt, '-lm'], check=True, timeout=60)
      for program in ('/home/user/analyzer', rebuilt):
          out = subprocess.run([program] + files, capture_output=True, text=True, timeout=20).stdout
          assert [l.strip() for l in out.strip().splitlines()] == expected
paths:
  input_paths:
  - /home/user/configs
