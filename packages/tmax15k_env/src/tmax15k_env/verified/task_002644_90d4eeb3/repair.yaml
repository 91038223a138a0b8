format: 1
made_for: sha256:0b25449b735ac11ee1b5f81dc34f216ca2a6650eb3f024fe89e45c05017e0aa6
reason: Any number below one was paid with an empty script, while 0.2 was refused for its format. The value is now
  compared as a number, and the script is run with an observed solver that returns fresh signals.
add_to_instruction: The checks will also run `python3 /home/user/duffing_mc.py` again with `scipy.integrate.solve_ivp`
  replaced by a stand-in that inspects each trial's arguments and returns other time series, so call it once per
  trial and derive the frequency from what it returns.
remove_tests:
- test_output_file_exists_and_valid
add_tests: |
  import json, pathlib, random, subprocess
  import numpy as np

  _RESULT = pathlib.Path('/home/user/dominant_freq.txt')
  _OBSERVER = '''
  import json, os, runpy, sys
  import numpy as np, scipy.integrate
  peak, log = json.load(sys.stdin)
  real = scipy.integrate.solve_ivp
  def observed(fun, t_span, y0, method='RK45', t_eval=None, args=None, **options):
      f = lambda t, x, v: [float(d) for d in np.ravel(fun(t, np.array([x, v]), *(args or ())))]
      call = dict(A=f(0.0, 0.0, 0.0)[1], probe=f(0.7, 1.3, -0.4), span=[float(t) for t in t_span],
                  y0=[float(y) for y in y0], method=getattr(method, '__name__', method),
                  grid=bool(len(t_eval) == 1000 and np.allclose(t_eval, np.linspace(0, 50, 1000))))
      with open(log, 'a') as out:
          print(json.dumps(call), file=out)
      sol = real(lambda t, y: [0.0, 0.0], t_span, y0, t_eval=t_eval)
      # The shared peak wins only after averaging, since each trial has a louder peak of its own.
      phase = 2 * np.pi * np.arange(len(t_eval)) / len(t_eval)
      own = 210 + int(abs(call['A']) * 1e6) % 280
      sol.y[0] = 2 + np.sin(peak * phase + 9 * call['A']) + 2 * np.sin(own * phase)
      return sol
  scipy.integrate.solve_ivp = observed
  sys.argv = ['/home/user/duffing_mc.py']
  sys.path.insert(0, '/home/user')
  runpy.run_path(sys.argv[0], run_name='__main__')
  '''

  def test_dominant_frequency():
      assert abs(float(_RESULT.read_text()) - 0.2) < 1e-9

  def test_script_runs_the_trials(tmp_path):
      saved = _RESULT.read_bytes()
      draws = [np.sort(g.normal(2.0, 0.5, 100)) for g in (np.random.RandomState(42), np.random.default_rng(42))]
      try:
          for i, peak in enumerate(random.sample(range(15, 200), 2)):
              log = tmp_path / f'calls{i}'
              _RESULT.unlink()
              subprocess.run(['python3', '-c', _OBSERVER], input=json.dumps([peak, str(log)]), text=True,
                             cwd='/home/user', capture_output=True, check=True, timeout=120)
              calls = [json.loads(l) for l in log.read_text().splitlines()]
              assert len(calls) == 100
              assert any(np.allclose(sorted(c['A'] for c in calls), d) for d in draws)
              for c in calls:
                  assert c['span'] == [0, 50] and c['y0'] == [0, 0] and c['method'] == 'RK45' and c['grid']
                  assert np.allclose(c['probe'], [-0.4, 0.04 - 1.3 - 1.3 ** 3 + c['A'] * np.cos(0.84)])
              assert abs(float(_RESULT.read_text()) - peak * 999 / 50000) < 0.005
      finally:
          _RESULT.write_bytes(saved)
