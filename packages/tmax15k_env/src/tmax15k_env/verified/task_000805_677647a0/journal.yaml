format: 1
made_for: sha256:88aa5889d9aa6d08551779b0491319e06fa84c36605dd54ad281eedf0fa8d9d1
outcome: unsolved
reason: 3 solvers gave up or were mistaken
turns:
- role: solver
  result: wrote
  model: relay/claude
  script: solutions/solver-1.sh
- role: solver
  result: gave-up
  model: relay/claude
  note: The audio file is missing from the image, so there is no data to transcribe.
- role: solver
  result: gave-up
  model: relay/claude
  note: The recording /app/experiment_log.wav does not exist (/app is empty), so there is no data to transcribe.
- role: solver
  result: gave-up
  model: relay/claude
  note: The recording /app/experiment_log.wav is missing from the image, so there is no data to fit.
