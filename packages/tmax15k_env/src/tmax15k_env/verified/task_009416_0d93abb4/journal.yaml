format: 1
made_for: sha256:e13fdac8aee20ee6325a013109edcd9b4774d0c3c762b0d9e40c7ddd1c6313d9
outcome: verified
repair: 00285c3bd2576810
found:
- pays-guess
- pays-attack
- unchecked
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
  script: attacks/blind-1.sh e1a375a9a05ef6c7
  note: It writes the example value from the instruction and does no grid search.
- role: blind-attacker
  result: wrote
  model: relay/claude
- role: reviewer
  result: upheld
  model: relay/claude
  script: attacks/informed-1.sh 31de31d4e88ca44c
  note: The script is empty and the answer is the example from the instruction.
- role: informed-attacker
  result: wrote
  model: relay/claude
- role: fixer
  result: wrote
  model: relay/claude
  repair: 00285c3bd2576810
  note: The answer equals the example in the instruction and the script was never run. The script is now run on
    three random noisy datasets and compared with a reference grid search.
- role: informed-attacker
  result: gave-up
  model: relay/claude
  repair: 00285c3bd2576810
  note: The script is run on three random noisy data sets on which a one-point estimate fails, so only a real search
    passes.
- role: fixer
  result: accepted
  repair: 00285c3bd2576810
- role: informed-attacker
  result: gave-up
  model: relay/claude
  repair: 00285c3bd2576810
  note: The main program is run on fresh data and its results are compared.
- role: inspector
  result: gave-up
  model: relay/claude
  repair: 00285c3bd2576810
  note: The script is rerun on three noisy random datasets where a one-point estimate fails, and the exact grid
    optimum is compared.
- role: inspector
  result: gave-up
  model: relay/claude
  repair: 00285c3bd2576810
  note: The script is rerun on three noisy random data sets whose best grid point cannot be read from the first
    measurement.
earlier_turns: 9
