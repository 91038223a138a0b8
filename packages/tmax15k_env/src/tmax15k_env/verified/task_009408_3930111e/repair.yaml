format: 1
made_for: sha256:5ab03150e621664cb2d6a5571168ac465e0f69326d2afb7ae7eb4c44d0cf2d56
reason: The pipeline was run only on eleven visible rows, so fixed line numbers were paid. It now has to rebuild
  the cleaner and filter added random rows, and the cleaner itself is run on further random rows.
add_to_instruction: The pipeline script and the compiled cleaner will also be run on other rows of the same format.
add_tests: |
  def _new_rows():
      """Return random CSV text and the rows of it that match the schema."""
      import random, string

      def word(n):
          return ''.join(random.choices(string.ascii_lowercase, k=n))

      def row(column=None, value=None):
          fields = [str(random.randint(1, 9999)), f'{random.uniform(0, 100):.1f}', word(random.randint(1, 10)), random.choice('01')]
          if column is not None:
              fields[column] = value
          return ','.join(fields)

      good = [row() for _ in range(25)] + [row(0, '1'), row(1, '0.0'), row(1, '100.0'), row(2, word(1)), row(2, word(10))]
      bad = [row(0, '0'), row(0, str(-random.randint(1, 99))), row(0, 'x' + word(3)), row(1, '100.1'),
             row(1, f'{random.uniform(101, 500):.1f}'), row(1, f'{-random.uniform(1, 50):.1f}'), row(1, 'x' + word(5)),
             row(2, ''), row(2, word(11)), row(2, word(15)), row(3, str(random.randint(2, 9))), row(3, 'true'),
             row().rsplit(',', 1)[0], row(2, 'ab,cd')]
      rows = good + bad
      random.shuffle(rows)
      return ''.join(r + '\n' for r in rows), [r for r in rows if r in good]

  def test_pipeline_execution_and_output():
      """The pipeline must rebuild the cleaner, and both must filter rows that they have not seen."""
      from pathlib import Path
      home = Path('/home/user')
      raw, clean, cleaner = home / 'raw_data.csv', home / 'clean_data.csv', home / 'cleaner'
      saved = {p: p.read_bytes() for p in (raw, clean) if p.exists()}
      original_valid = ['1,45.5,alpha,1', '3,0.0,delta,0', '7,10.0,eta,1', '9,55.5,iota,0', '10,100.0,kappa,1']
      text, valid = _new_rows()
      try:
          raw.write_text(saved[raw].decode().rstrip('\n') + '\n' + text)
          clean.unlink(missing_ok=True)
          cleaner.unlink(missing_ok=True)
          result = subprocess.run([str(home / 'run_pipeline.sh')], cwd=home, stdin=subprocess.DEVNULL, capture_output=True, text=True, timeout=180)
          assert result.returncode == 0, f"The pipeline failed: {result.stderr}"
          assert clean.read_text().strip().splitlines() == original_valid + valid, "The pipeline kept the wrong rows."
      finally:
          for p, data in saved.items():
              p.write_bytes(data)
      text, valid = _new_rows()
      result = subprocess.run([str(cleaner)], cwd=home, input=text, capture_output=True, text=True, timeout=60)
      assert result.stdout.strip().splitlines() == valid, "The cleaner kept the wrong rows of its standard input."
