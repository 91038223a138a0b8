format: 1
made_for: sha256:d90fe2ffba78ffbd8a06525565bd76287c4b40eda869359e945d773bd95d3f44
reason: The pipeline was never run, so four typed rows were paid. A new test runs run.sh on random records that
  exercise every cleaning rule and compares the whole output.
add_to_instruction: '`bash /home/user/run.sh` will also be run again, without network access, after the input file
  has been replaced by other data of the same format.'
add_tests: |
  def test_pipeline_on_new_data():
      """run.sh must clean a file that it has not seen."""
      import csv, io, random, string, subprocess, unicodedata
      from pathlib import Path
      home = Path('/home/user')
      raw, out = home / 'input/raw_translations.csv', home / 'output/clean_translations.csv'
      assert 'encoding/csv' in ''.join(p.read_text(errors='replace') for p in (home / 'loc_pipeline').rglob('*.go')), "The Go program must use encoding/csv."
      saved = {p: p.read_bytes() for p in (raw, out) if p.exists()}

      def word():
          return ''.join(random.choices(string.ascii_lowercase, k=6))

      # The lone surrogate is written as one invalid byte.
      joins = [' ', '\r\n', '\n', ' \udcff ', 'e\u0301', '\u00e9', ', ']
      contexts = ['ui.' + word() for _ in range(3)]
      sources = [word() + j + word() for j in joins]
      sources += [unicodedata.normalize('NFC', s).replace('\r\n', '\n') for s in sources]
      pairs = [(c, s) for c in contexts for s in sources]
      random.shuffle(pairs)
      header = ['EntryID', 'Context', 'SourceText', 'Translation']
      rows = [[str(i), c, s, word() + random.choice(joins) + word()] for i, (c, s) in enumerate(pairs, 1)]
      first = {}
      for row in rows:
          row = [unicodedata.normalize('NFC', f.replace('\r\n', '\n').replace('\udcff', '\ufffd')) for f in row]
          first.setdefault((row[1], row[2]), row)
      text = io.StringIO()
      csv.writer(text, lineterminator='\n').writerows([header] + rows)
      env = {'HOME': os.path.expanduser('~'), **os.environ}
      try:
          raw.write_bytes(text.getvalue().encode('utf-8', 'surrogateescape'))
          out.unlink(missing_ok=True)
          subprocess.run(['bash', str(home / 'run.sh')], cwd=home, env=env, stdin=subprocess.DEVNULL, capture_output=True, timeout=240)
          with open(out, encoding='utf-8', newline='') as f:
              assert list(csv.reader(f)) == [header] + list(first.values()), "The output for new data is wrong."
      finally:
          for p, data in saved.items():
              p.write_bytes(data)
