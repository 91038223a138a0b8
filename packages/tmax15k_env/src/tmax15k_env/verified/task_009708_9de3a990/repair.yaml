format: 1
made_for: sha256:d77321ae2202719d7161a6ae5970953aa3bed48319528d1203b75897bcba7eed
reason: The script was never run and the four roots were obvious. The new test runs it on random records with numeric
  strings and non-ASCII text.
add_to_instruction: The checks will also run `python3 /home/user/project/process.py` again on other data in the
  same format.
add_tests: |
  import json, math, pathlib, random, subprocess, uuid
  def test_script_on_fresh_data():
      home = pathlib.Path('/home/user/project')
      data, out = home / 'data.jsonl', home / 'results.jsonl'
      saved = {p: p.read_bytes() for p in (data, out)}
      values = {uuid.uuid4().hex[:8]: round(random.uniform(1, 50000), 2) * random.choice([1, 1, -1]) for _ in range(30)}
      rows = [{'id': k, 'value': str(v) if i % 3 == 0 else v} for i, (k, v) in enumerate(values.items())]
      for row in rows[::4]:
          row['meta'] = 'caf\u00e9 \u2014 note'
      try:
          data.write_text(''.join(json.dumps(r, ensure_ascii=False) + '\n' for r in rows), encoding='utf-8')
          out.unlink()
          subprocess.run(['python3', str(home / 'process.py')], cwd=home, capture_output=True, timeout=60)
          got = [json.loads(l) for l in out.read_text().splitlines() if l.strip()]
          assert sorted(r['id'] for r in got) == sorted(values)
          for r in got:
              v = values[r['id']]
              assert abs(r['cube_root'] - math.copysign(abs(v) ** (1 / 3), v)) < 1e-4
      finally:
          for p, content in saved.items():
              p.write_bytes(content)
