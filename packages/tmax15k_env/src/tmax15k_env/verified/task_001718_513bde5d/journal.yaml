format: 1
made_for: sha256:d065aa7977dc2aa22b3a8a26f16a124a7bc81c3c43c1b1117cae105948f16a97
outcome: unsolved
reason: 3 solvers gave up or were mistaken
turns:
- role: solver
  result: gave-up
  model: relay/claude
  note: The audio memo is an empty file, so the machine limits cannot be learned.
- role: solver
  result: gave-up
  model: relay/claude
  note: The audio memo is an empty file, so the machine limits cannot be learned from it.
- role: solver
  result: gave-up
  model: relay/claude
  note: The audio memo is an empty file, so the limits cannot be learned.
