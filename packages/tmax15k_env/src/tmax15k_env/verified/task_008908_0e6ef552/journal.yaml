format: 1
made_for: sha256:459e79cb107b171552f5b2308807060c7623570e40ab9c47209690cd8db8c570
outcome: unsolved
reason: 3 solvers gave up or were mistaken
turns:
- role: solver
  result: gave-up
  model: relay/claude
  note: Neither NumPy nor Cython is installed and there is no network or local wheel, so the extension cannot be
    built or run.
- role: solver
  result: gave-up
  model: relay/claude
  note: Neither numpy nor Cython is installed and they cannot be installed offline, so the extension cannot be built
    or run.
- role: solver
  result: gave-up
  model: relay/claude
  note: The task requires Cython and NumPy, which are not installed and cannot be installed offline.
