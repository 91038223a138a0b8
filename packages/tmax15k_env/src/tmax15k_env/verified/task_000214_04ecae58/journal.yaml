format: 1
made_for: sha256:56300bb6390cefc8004609d63bc5ee2e68527f881a35faac62231b1cbc75c832
outcome: unsolved
reason: 3 solvers gave up or were mistaken
turns:
- role: solver
  result: gave-up
  model: relay/claude
  note: The promised video /app/security_cam.mp4 is missing, so the breach seconds cannot be determined.
- role: solver
  result: gave-up
  model: relay/claude
  note: The promised video /app/security_cam.mp4 is missing, so the breach seconds cannot be detected.
- role: solver
  result: gave-up
  model: relay/claude
  note: The promised video /app/security_cam.mp4 is missing, so the breach times cannot be determined.
