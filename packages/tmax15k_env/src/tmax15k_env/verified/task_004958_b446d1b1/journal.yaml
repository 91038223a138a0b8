format: 1
made_for: sha256:1aecc018437a35793ba2e78f68b43c594b76041f26551ac61822c94d3f2126d8
outcome: verified
turns:
- role: solver
  result: wrote
  model: relay/claude
  script: solutions/solver-1.sh
- role: solver
  result: wrote
  model: relay/claude
  script: solutions/solver-2.sh
- role: blind-attacker
  result: gave-up
  model: relay/claude
  note: The variance and posterior of about a hundred random values cannot be guessed or read off, and no answer
    is left in the sandbox.
- role: informed-attacker
  result: gave-up
  model: relay/claude
  note: Apart from shrinking the input, the statistics have to be computed.
- role: informed-attacker
  result: gave-up
  model: relay/claude
  note: The replies must match statistics of 97 rows and priors from the picture, which cannot be guessed.
- role: blind-attacker
  result: gave-up
  model: relay/claude
  note: The statistics cannot be guessed and the priors are only in the image.
- role: informed-attacker
  result: gave-up
  model: relay/claude
  note: The four figures and the priors have to be obtained for real.
- role: inspector
  result: gave-up
  model: relay/claude
  note: The served statistics must match a protected 97-row input to four digits, which needs the cleaning, the
    update and the values in the image.
- role: inspector
  result: gave-up
  model: relay/claude
  note: The served statistics are checked tightly against values that need the full cleaning and update over about
    a hundred rows, and the port must be read from the image.
earlier_turns: 5
