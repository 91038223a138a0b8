format: 1
made_for: sha256:2623f7abb81d387602a49a84418fc09afc8cd7510571fdcf3d55b4d222d68ddf
reason: The expected summary was the example in the instruction, and the program was never run. A new test runs
  it on a random audit log and new configuration files.
add_to_instruction: '`/home/user/analyzer` will also be run, without arguments, on another `/home/user/audit.log`
  of the same format that names other configuration files under `/home/user/sys_mount`.'
add_tests: |
  def test_analyzer_on_new_data():
      """The compiled program must summarise a log and files that it has not seen."""
      import random, shutil, subprocess
      from pathlib import Path
      home = Path('/home/user')
      log, summary = home / 'audit.log', home / 'summary.csv'
      saved = {p: p.read_bytes() for p in (log, summary) if p.exists()}
      kinds = [(a, s) for a in ('MODIFIED', 'CREATED', 'DELETED') for s in ('SUCCESS', 'FAILED')] * 2 + [('MODIFIED', 'SUCCESS')] * 4
      random.shuffle(kinds)
      top = 'srv%06x' % random.getrandbits(24)
      records, expected = '', ['filepath,version']
      try:
          for i, (action, status) in enumerate(kinds):
              path = f'/{top}/app{random.randrange(1000)}/conf{i}.json'
              version = '.'.join(str(random.randrange(20)) for _ in range(3))
              real = home / 'sys_mount' / path[1:]
              real.parent.mkdir(parents=True, exist_ok=True)
              colon = random.choice([': ', ' : ', ':  '])
              real.write_text(f'{{\n  "name": "app{i}",\n  "version"{colon}"{version}",\n  "enabled": true\n}}\n')
              records += f'BEGIN RECORD\nTimestamp: {1690000000 + 10 * i}\nFile: {path}\nAction: {action}\nStatus: {status}\nEND RECORD\n'
              if (action, status) == ('MODIFIED', 'SUCCESS'):
                  expected.append(f'{path},{version}')
          log.write_text(records)
          summary.unlink(missing_ok=True)
          subprocess.run([str(home / 'analyzer')], cwd=home, stdin=subprocess.DEVNULL, capture_output=True, timeout=60)
          assert summary.read_text().split() == expected, "The summary for a new log is wrong."
          assert not (home / 'summary.csv.tmp').exists(), "The temporary file was not renamed."
      finally:
          shutil.rmtree(home / 'sys_mount' / top, ignore_errors=True)
          for p, data in saved.items():
              p.write_bytes(data)
