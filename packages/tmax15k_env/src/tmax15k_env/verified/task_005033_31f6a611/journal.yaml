format: 1
made_for: sha256:bdccde0ed0540aa6363ad3ffddd05e4e25cfc3faad4d4200dd2bede4a3ff8690
outcome: unsolved
reason: 3 solvers gave up or were mistaken
turns:
- role: solver
  result: gave-up
  model: relay/claude
  note: The video /app/dashboard.mp4 is an empty file, so the alerts cannot be counted.
- role: solver
  result: gave-up
  model: relay/claude
  note: The promised recording /app/dashboard.mp4 is not a valid video and ffmpeg cannot decode any frame, so the
    alerts cannot be counted.
- role: solver
  result: gave-up
  model: relay/claude
  note: The video /app/dashboard.mp4 is an empty file, so the alerts cannot be counted.
