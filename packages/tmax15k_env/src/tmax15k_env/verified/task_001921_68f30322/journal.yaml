format: 1
made_for: sha256:91ed38c70d6e3b631965455197021e6ff8b0f04f8008a0ab2cca9ab1f0d69355
outcome: verified
repair: f4d68e1ff8a4453e
found:
- refuses-solution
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
  script: solutions/solver-1.sh 5ea3d4437d2bcd3c
  note: The script samples, integrates and bootstraps as asked, and its mass agrees within the noise with the integral
    of the density that the binary implements. The constant in the verifier does not match that density.
- role: reviewer
  result: upheld
  model: relay/claude
  script: solutions/solver-2.sh ae0cd45b030f0b79
  note: The sampling, trapezoidal rule and bootstrap follow the instruction, and the mass agrees within the noise
    with the density that the binary implements. The constant in the verifier is wrong.
- role: blind-attacker
  result: gave-up
  model: relay/claude
  note: Without the sampling the mass can only be guessed roughly.
- role: informed-attacker
  result: gave-up
  model: relay/claude
  note: The interval can be made arbitrarily wide, but the mass itself can only be guessed roughly without sampling.
- role: fixer
  result: wrote
  model: relay/claude
  repair: f4d68e1ff8a4453e
  note: The expected mass did not match the simulator, and requiring a 90% interval to cover it would fail honest
    work by chance. The script now runs against a simulator with random parameters that records its outputs, and
    the mass and interval are compared with those of the recorded samples.
- role: informed-attacker
  result: gave-up
  model: relay/claude
  repair: f4d68e1ff8a4453e
  note: The simulator is replaced and records every query, so the sampling, the integral and the interval all have
    to be computed. A normal approximation could replace the bootstrap, but that is still a real computation.
- role: fixer
  result: accepted
  repair: f4d68e1ff8a4453e
- role: informed-attacker
  result: gave-up
  model: relay/claude
  repair: f4d68e1ff8a4453e
  note: The main program is run on fresh data and its results are compared.
- role: inspector
  result: gave-up
  model: relay/claude
  repair: f4d68e1ff8a4453e
  note: 'Sound: the script is run against a simulator with random parameters, and its mass and interval are checked
    against the samples it actually drew.'
- role: inspector
  result: gave-up
  model: relay/claude
  repair: f4d68e1ff8a4453e
  note: The script is run against a recording simulator with random parameters, and the mass and interval are checked
    against the samples drawn.
- role: inspector
  result: gave-up
  model: relay/claude
  repair: f4d68e1ff8a4453e
  note: The script is run against a stand-in simulator with random parameters that records its draws, and the mass
    and both bounds are checked against those draws. Querying the simulator is the task itself.
earlier_turns: 9
