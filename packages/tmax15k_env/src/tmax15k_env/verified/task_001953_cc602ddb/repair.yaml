format: 1
made_for: sha256:5dca1071152c90ec5d9b6d74303532e08a6c0a2cdbebc7ad6ccc80fe6ab7a2ad
reason: The program was never run, so rows typed from six lines were paid. A new test runs the compiled program
  on random feedback and compares both tables and the log.
add_to_instruction: '`/home/user/process` will also be run, without arguments, after its output files and log have
  been deleted and `feedback.csv` has been replaced by other data of the same format.'
add_tests: |
  def test_program_on_new_feedback():
      """The compiled program must reshape and sample feedback that it has not seen."""
      import random, subprocess
      from collections import defaultdict
      from pathlib import Path
      home = Path('/home/user')
      assert (home / 'process.cpp').read_bytes().strip(), "process.cpp is empty."
      files = feedback, long_csv, sample_csv, log = [home / n for n in ('input/feedback.csv', 'output/long_format.csv', 'output/sample.csv', 'pipeline.log')]
      saved = {p: p.read_bytes() for p in files if p.exists()}
      lines, rows, strata = [], [], defaultdict(list)
      for n in random.sample(range(1, 100), random.randint(12, 20)):
          user, region, entries = f'U{n:02d}', random.choice(['NA', 'EU', 'AS']), []
          for day in random.sample(['Mon', 'Tue', 'Wed', 'Thu', 'Fri'], random.randint(2, 3)):
              product, sentiment = 'App' + random.choice('ABC'), random.choice(['positive', 'negative', 'neutral'])
              code = f'E{random.randint(100, 599)}' if sentiment == 'negative' else 'none'
              entries.append(f'{day}: [{product}] {sentiment} - {code}')
              rows.append([user, region, day, product, sentiment, code])
              strata[region, sentiment].append(rows[-1])
          if random.random() < 0.3:
              entries.insert(1, 'Invalid text here')
          lines.append(f"{user},{region},{' | '.join(entries)}\n")
      sample = [row for group in strata.values() for row in sorted(group)[:2]]
      try:
          for p in files:
              p.unlink(missing_ok=True)
          feedback.write_text('UserID,Region,LogText\n' + ''.join(lines))
          subprocess.run([str(home / 'process')], cwd=home, stdin=subprocess.DEVNULL, capture_output=True, timeout=60)
          for path, expected in ((long_csv, rows), (sample_csv, sample)):
              header, *found = path.read_text().split()
              assert header == 'UserID,Region,Day,ProductID,Sentiment,ErrorCode'
              assert sorted(found) == sorted(map(','.join, expected)), f"{path.name} is wrong for new feedback."
          assert log.read_text().strip().splitlines() == [f'[INFO] Processed {len(lines)} input rows.', f'[INFO] Generated {len(rows)} long records.',
                                                          f'[INFO] Stratified sample size: {len(sample)}.'], "The log is wrong for new feedback."
      finally:
          for p, data in saved.items():
              p.write_bytes(data)
