format: 1
made_for: sha256:49056c9b53042c4ca77ef376a129cc189b6e2955be1637768641e6ce95508b1b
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
  note: The image /app/docs_config.png does not exist, so the replacement terms cannot be known.
- role: solver
  result: gave-up
  model: relay/claude
  note: The screenshot /app/docs_config.png is missing from the image, so the replacement terms cannot be known.
- role: solver
  result: gave-up
  model: relay/claude
  note: The screenshot with the replacement terms is missing, so the new terms cannot be known.
