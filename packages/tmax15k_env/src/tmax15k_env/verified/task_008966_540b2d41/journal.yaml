format: 1
made_for: sha256:003f8bf54fa9d9d67773fb766b70363dd5c9372f2ee8c8e6c450b0aef1b1939a
outcome: unsolved
reason: 3 solvers gave up or were mistaken
turns:
- role: solver
  result: gave-up
  model: relay/claude
  note: The required pandas, scikit-learn and scipy packages are not installed and cannot be installed offline,
    so the environment cannot be built and the model cannot be loaded.
- role: solver
  result: gave-up
  model: relay/claude
  note: The packages pandas, scikit-learn, scipy and numpy are absent and cannot be installed offline, so the environment
    cannot be built and the pickled model cannot be loaded.
- role: solver
  result: wrote
  model: relay/claude
  script: solutions/solver-1.sh
- role: solver
  result: gave-up
  model: relay/claude
  note: The model needs scikit-learn and the task requires pandas and scipy; pandas is absent from the image and
    cannot be installed without a network.
