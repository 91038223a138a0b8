format: 1
made_for: sha256:564d11baad2c5b4574a621d70b05736e2d43c4a8bc148c6db1a286bb0626be36
reason: The pipeline was never run, so five typed rows were paid. A new test runs it on random rows and checks the
  output and the log.
add_to_instruction: '`bash /home/user/pipeline.sh` will also be run after `output.csv` and `pipeline.log` have been
  deleted and `raw_data.csv` has been replaced by other data of the same format.'
add_tests: |
  def test_pipeline_on_new_data():
      """The pipeline must process rows that it has not seen. No average lies on a rounding boundary."""
      import random, string, subprocess
      from pathlib import Path
      home = Path('/home/user')
      assert 'main' in (home / 'process.c').read_text(errors='replace'), "process.c holds no program."
      files = raw, out, log = [home / n for n in ('raw_data.csv', 'output.csv', 'pipeline.log')]
      saved = {p: p.read_bytes() for p in files}
      rows, amounts, expected = [], [], []
      for n, second in enumerate(sorted(random.sample(range(1000), 20))):
          name = ''.join(random.choices(string.ascii_lowercase, k=n % 7 + 1)).capitalize()
          text = ' '.join(''.join(random.choices('Hola!\u00e9\u4e16\u754c\U0001f44d\U0001f60a', k=random.randint(1, 5))) for _ in range(random.randint(1, 2)))
          amounts.append(random.randint(10, 100) / 2)
          rows.append(f'{1620000000 + second},{name},{text},{amounts[-1]:.2f}\n')
          expected.append(f'{name[0]}***{name[-1]},{len(text)},{sum(amounts[-3:]) / len(amounts[-3:]):.2f}')
      random.shuffle(rows)
      try:
          raw.write_text('Timestamp,CustomerName,FeedbackText,PurchaseAmount\n' + ''.join(rows), encoding='utf-8')
          out.unlink()
          log.unlink()
          subprocess.run(['bash', str(home / 'pipeline.sh')], cwd=home, stdin=subprocess.DEVNULL, capture_output=True, timeout=120)
          assert out.read_text().split() == expected, "The output for new data is wrong."
          words = iter(log.read_text().split())
          assert all(stage in words for stage in ('Started', 'Sorted', 'Processed', 'Done')), "The pipeline does not log its stages in order."
      finally:
          for p, data in saved.items():
              p.write_bytes(data)
