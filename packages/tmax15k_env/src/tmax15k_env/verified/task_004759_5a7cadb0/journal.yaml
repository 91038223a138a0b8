format: 1
made_for: sha256:c4053960c87f44a484c0c9d32979f5da34ddaddef712de82ad0af58541c19189
outcome: verified
repair: ace2c62bc2f6a37b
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
- role: inspector
  result: reported
  model: relay/claude
  repair: a9ac98cdf7a31222
  note: The Compose check only accepts port strings that begin with the host port, so valid mappings with a host
    address or in the long syntax are refused. Nothing checks that the web server is running, so the download step
    can be skipped.
- role: fixer
  result: wrote
  model: relay/claude
  repair: ace2c62bc2f6a37b
  note: The oracle was never made, Docker is absent and the Redis key was never set. The test now sets the key,
    serves a fresh model and works out the predictions itself. The Compose check refused valid port mappings with
    a host address or in the long syntax, and nothing checked the web server. Both forms are now accepted, and the
    server must serve the model files as they are in the folder.
- role: informed-attacker
  result: gave-up
  model: relay/claude
  repair: ace2c62bc2f6a37b
  note: The fill value, weights, model code and rows are all random and both services are probed, so the predictions
    must really be computed.
- role: fixer
  result: accepted
  repair: ace2c62bc2f6a37b
- role: inspector
  result: gave-up
  model: relay/claude
  repair: ace2c62bc2f6a37b
  note: The CLI is run on random rows with a fresh fill value, architecture and weights, and both services and the
    Compose ports are checked.
earlier_turns: 9
