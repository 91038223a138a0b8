format: 1
made_for: sha256:4affd1044a4d7417cf18a48cd4d2c9001975b4fe0fe56064ab42a0db74a7d912
outcome: unsolved
reason: 3 solvers gave up or were mistaken
turns:
- role: solver
  result: gave-up
  model: relay/claude
  note: 'The promised files raw_data.csv and val_features.csv are missing: /app/data is empty.'
- role: solver
  result: gave-up
  model: relay/claude
  note: The folder /app/data is empty, so the promised training and validation files are both missing.
- role: solver
  result: gave-up
  model: relay/claude
  note: The promised raw dataset and validation features under /app/data do not exist.
