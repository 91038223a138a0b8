format: 1
made_for: sha256:04fbdf97ae47f44b3c67905a822b6ca0869601a9f8c9492a61eb606f211fc8b7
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
  note: The script to repair, its wrapper, the core dump and the video are all empty files, and the output format
    is not described, so there is nothing to debug.
- role: solver
  result: gave-up
  model: relay/claude
  note: The script, the wrapper, the core dump and the video are all empty files, so there is nothing to repair
    and the output format is unspecified.
- role: solver
  result: gave-up
  model: relay/claude
  note: The script, wrapper, video and core dump are all empty files, so there is nothing to repair and no specification
    of the output.
