format: 1
made_for: sha256:7ed432fc7f4256f69ef5fff0a6666edd4e31cad0bfb1bfc4d451cb1530d14638
reason: The three names could be guessed from a text search, because the pipeline was never run. A new test runs
  the script on fresh artifacts with clearly separated leaders, on which counting equal settings gives a wrong answer.
  The original report and the original artifacts are checked against fixed values.
add_to_instruction: Leave the whole pipeline as one Python script directly in `/home/user`, under any name that
  ends in `.py`. The tests will also run it with `python3` and no arguments from `/home/user`, after the report
  has been deleted and the artifacts have been replaced by others of the same format; it must then write the report
  for those artifacts.
add_tests: |
  import hashlib, itertools, json, random, subprocess
  from pathlib import Path
  from sklearn.feature_extraction.text import TfidfVectorizer
  from sklearn.metrics.pairwise import cosine_similarity

  _HOME = Path('/home/user')
  _ARTIFACTS, _REPORT = _HOME / 'artifacts', _HOME / 'top_experiments.txt'
  _TARGET = {'batch_size': 32, 'lr': 0.005, 'optimizer': 'adam', 'dropout': 0.2}


  def test_top_experiments_content():
      runs = [json.loads(p.read_text()) for p in sorted(_ARTIFACTS.glob('*.json'))]
      digest = hashlib.sha256(json.dumps(runs, sort_keys=True).encode()).hexdigest()
      assert digest == 'a9e70233a66a38bb4d0a9dd394a8890cd7d8137156b3263d76d43ed11f1a3b6d', 'The original artifacts were changed.'
      assert _REPORT.read_text().split() == ['exp_019', 'exp_067', 'exp_023']


  def _ranking(runs, **options):
      texts = [' '.join(f'{k}={h[k]}' for k in sorted(h)) for h in [r['hyperparameters'] for r in runs] + [_TARGET]]
      vectorizer = TfidfVectorizer(analyzer='char_wb', ngram_range=(2, 3), lowercase=True, **options)
      matrix = vectorizer.fit_transform(texts[:-1])
      scores = cosine_similarity(vectorizer.transform(texts[-1:]), matrix)[0]
      order = sorted(range(len(runs)), key=lambda i: -scores[i])[:4]
      gap = min(scores[a] - scores[b] for a, b in zip(order, order[1:]))
      return [runs[i]['experiment_id'] for i in order[:3]], gap


  def _fresh_runs():
      grid = itertools.product(['adam', 'sgd', 'rmsprop', 'adamw'], [0.01, 0.005, 0.001, 0.0001],
                               [16, 32, 64, 128], [None, 0.1, 0.2, 0.3, 0.5])
      grid = [{k: v for k, v in zip(('optimizer', 'lr', 'batch_size', 'dropout'), g) if v is not None} for g in grid]
      grid.remove(_TARGET)
      while True:
          # The exact match is a failed run, so the status filter matters.
          settings = [_TARGET] + random.sample(grid, 99)
          runs = [{'experiment_id': f'exp_{n:03d}', 'hyperparameters': h,
                   'metrics': {'accuracy': round(random.uniform(0.7, 0.99), 4), 'loss': round(random.uniform(0.01, 0.5), 4)},
                   'status': 'SUCCESS' if h != _TARGET and random.random() > 0.3 else 'FAILED'}
                  for n, h in zip(random.sample(range(1, 101), 100), settings)]
          good = [r for r in runs if r['status'] == 'SUCCESS']
          top, gap = _ranking(good)
          # The leaders are clearly apart, and counting equal settings or plain n-grams gives another answer.
          equal = {r['experiment_id']: sum(r['hyperparameters'].get(k) == v for k, v in _TARGET.items()) for r in good}
          if gap > 0.003 and [equal[i] for i in top] != sorted(equal.values(), reverse=True)[:3] \
                  and top != _ranking(good, use_idf=False)[0]:
              return runs, top


  def test_script_on_other_artifacts():
      scripts = sorted(_HOME.glob('*.py'), key=lambda p: 'top_experiments' not in p.read_text(errors='replace'))
      assert scripts, 'No Python script was left in /home/user.'
      runs, expected = _fresh_runs()
      saved = {p: p.read_bytes() for p in [*_ARTIFACTS.glob('*.json'), _REPORT]}

      def clear():
          for p in [*_ARTIFACTS.glob('*.json'), _REPORT]:
              p.unlink(missing_ok=True)

      try:
          for script in scripts:
              clear()
              for run in runs:
                  (_ARTIFACTS / (run['experiment_id'] + '.json')).write_text(json.dumps(run, indent=2))
              try:
                  subprocess.run(['python3', str(script)], cwd=_HOME, stdin=subprocess.DEVNULL, capture_output=True, timeout=120)
              except subprocess.TimeoutExpired:
                  continue
              if _REPORT.is_file() and _REPORT.read_text().split() == expected:
                  return
          assert False, 'No script in /home/user wrote the right report for other artifacts.'
      finally:
          clear()
          for p, data in saved.items():
              p.write_bytes(data)
paths:
  unclassed_paths:
  - /home/user/artifacts
