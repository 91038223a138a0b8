format: 1
made_for: sha256:4d0424856ea80ec65825d37aaca598e7205ab67747b33465f32a5419ba3c2eb0
outcome: unsolved
reason: 3 solvers gave up or were mistaken
turns:
- role: solver
  result: gave-up
  model: relay/claude
  note: The trajectory video is missing from the image, so there is no data to fit.
- role: solver
  result: gave-up
  model: relay/claude
  note: The video is missing from the image, so there is no trajectory to fit.
- role: solver
  result: gave-up
  model: relay/claude
  note: The video /app/trajectory.mp4 is missing from the image.
