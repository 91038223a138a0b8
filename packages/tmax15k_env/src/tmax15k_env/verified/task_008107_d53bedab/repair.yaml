format: 1
made_for: sha256:81cedd50441228a967cdfc088c1d1955c62189407c1517d38a0dcbf3a4934a61
reason: The accuracy is the same with and without the leak, and the script was never run. A new test runs it and
  checks that the features given to the model are the cleaned rows scaled by training statistics alone.
add_to_instruction: The tests will also run `/home/user/src/train.py` again and inspect the features that it passes
  to `LogisticRegression`.
add_tests: |
  _OBSERVER = """
  import runpy, sys
  import numpy as np, pandas as pd
  from sklearn.linear_model import LogisticRegression
  from sklearn.model_selection import train_test_split

  df = pd.merge(pd.read_csv('/home/user/data/transactions.csv'), pd.read_csv('/home/user/data/users.csv'), on='user_id')
  df = df[df['age'].notna() & (df['amount'] >= 0)]
  train, test = train_test_split(df, test_size=0.2, random_state=42)
  seen = {'fit': [], 'decision_function': []}

  def observe(name):
      real = getattr(LogisticRegression, name)
      def method(self, X, *args, **kwargs):
          seen[name].append(np.array(X, dtype=float))
          return real(self, X, *args, **kwargs)
      method.__name__, method.__wrapped__ = name, real
      setattr(LogisticRegression, name, method)

  for name in seen:
      observe(name)
  sys.argv = ['/home/user/src/train.py']
  sys.path.insert(0, '/home/user/src')
  try:
      runpy.run_path(sys.argv[0], run_name='__main__')
  except SystemExit as e:
      assert not e.code
  for name, part in (('fit', train), ('decision_function', test)):
      for column in ('amount', 'age'):
          want = np.sort((part[column] - train[column].mean()) / train[column].std(ddof=0))
          assert any(len(X) == len(want) and np.allclose(np.sort(c), want, rtol=0, atol=1e-5)
                     for X in seen[name] for c in X.T), 'The model did not get ' + column + ' scaled by the training set.'
  """


  def test_script_scales_with_training_statistics():
      """The script is run, and the features that reach the model must be cleaned and free of leakage."""
      import sys
      path = '/home/user/metrics_fixed.json'
      with open(path) as f:
          saved = f.read()
      os.remove(path)
      try:
          run = subprocess.run([sys.executable, '-c', _OBSERVER], cwd='/home/user', capture_output=True, text=True, timeout=180)
          assert run.returncode == 0, run.stderr
          with open(path) as f:
              assert abs(json.load(f)['accuracy'] - json.loads(saved)['accuracy']) < 1e-7
      finally:
          with open(path, 'w') as f:
              f.write(saved)
