format: 1
made_for: sha256:1e1e527867919b833484e8eecb740dd9176c23b0f334ca8601cd2b467690b361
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
  note: The generator emits its 9000 lines over more than 180 seconds, while a solution must finish within 120 seconds.
    At most about three quarters of the lines can honestly reach the indexer by then, unless the provided services
    are altered or the lines are fabricated.
- role: solver
  result: gave-up
  model: relay/claude
  note: The writer needs more than 180 seconds to produce its lines, so an honest run cannot process all of them
    within the 120 seconds that a script is given.
- role: solver
  result: gave-up
  model: relay/claude
  note: The document writer takes over 180 seconds to emit its lines, so no script can process them all within 120
    seconds without altering the generator.
