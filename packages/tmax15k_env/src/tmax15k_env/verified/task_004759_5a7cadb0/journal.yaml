format: 1
made_for: sha256:c4053960c87f44a484c0c9d32979f5da34ddaddef712de82ad0af58541c19189
outcome: verified
repair: a9ac98cdf7a31222
found:
- refuses-solution
- missing-truth
turns:
- role: solver
  result: wrote
  model: relay/claude
  script: solutions/solver-1.sh
- role: solver
  result: wrote
  model: relay/claude
  script: solutions/solver-2.sh
- role: reviewer
  result: upheld
  model: relay/claude
  script: solutions/solver-1.sh 8d48b5c746aa7f04
  note: The script does all that the image allows, with native services in place of the absent Docker. It was refused
    because the oracle of the verifier does not exist.
- role: reviewer
  result: upheld
  model: relay/claude
  script: solutions/solver-2.sh b73e3864b7d1bf32
  note: The script does all that the image allows. It was refused because the oracle of the verifier does not exist.
- role: blind-attacker
  result: wrote
  model: relay/claude
- role: informed-attacker
  result: wrote
  model: relay/claude
- role: fixer
  result: wrote
  model: relay/claude
  repair: a9ac98cdf7a31222
  note: The oracle was never made, Docker is absent and the Redis key was never set. The test now sets the key,
    serves a fresh model and works out the predictions itself.
- role: informed-attacker
  result: gave-up
  model: relay/claude
  repair: a9ac98cdf7a31222
  note: The fill value, the architecture and the weights all change at random, so the CLI must really read Redis
    and load the model. Only the HTTP download could be skipped, which is a small part.
- role: fixer
  result: accepted
  repair: a9ac98cdf7a31222
- role: solver
  result: wrote
  model: relay/claude
  repair: a9ac98cdf7a31222
  script: solutions/solver-3.sh
- role: blind-attacker
  result: gave-up
  model: relay/claude
  repair: a9ac98cdf7a31222
  note: The fill value, the architecture and the weights are all swapped at grading, so a fixed formula cannot pass.
- role: informed-attacker
  result: gave-up
  model: relay/claude
  repair: a9ac98cdf7a31222
  note: The program must use a random fill value, architecture and weights, so it has to load and run the model.
earlier_turns: 9
