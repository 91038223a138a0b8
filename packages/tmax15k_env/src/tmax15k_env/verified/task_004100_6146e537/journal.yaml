format: 1
made_for: sha256:8cd64b44d7a470cad3a83bb9a06bf20755c4d4c9ee38f47d25a65efcd98f0cd8
outcome: unsolved
reason: 3 solvers gave up or were mistaken
turns:
- role: solver
  result: gave-up
  model: relay/claude
  note: The video /app/deployment_signal.mp4 is missing from the image, so the patch and the token cannot be recovered.
- role: solver
  result: gave-up
  model: relay/claude
  note: The video that holds the patch and the token is missing from the image, so neither can be recovered.
- role: solver
  result: gave-up
  model: relay/claude
  note: The video that holds the patch and the token is missing from the image.
