format: 1
made_for: sha256:5454b649a3e588e3bcccd21d99048df807f84761379bb141b1ea061ddb30c3f2
outcome: verified
repair: 0f625f1afee9acea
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
  script: solutions/solver-1.sh d90acf4dae9e51da
  note: The scheme, grid, step count and weighted distance follow the instruction exactly, and the result agrees
    with the analytical spread of the profile. The constant in the verifier does not.
- role: reviewer
  result: upheld
  model: relay/claude
  script: solutions/solver-2.sh 8eb4b4307d4e54ea
  note: The scheme, grid, step count and weighted distance follow the instruction exactly, and the result agrees
    with the analytical spread of the profile. The constant in the verifier does not.
- role: blind-attacker
  result: gave-up
  model: relay/claude
  note: The distances cannot be guessed closely without running the simulation.
- role: informed-attacker
  result: gave-up
  model: relay/claude
  note: The two distances are compared with constants and cannot be had without running the simulation.
- role: fixer
  result: wrote
  model: relay/claude
  repair: 4cc5530d34d6ae58
  note: The expected distances did not follow from the stated scheme. The test now computes them with a short reference.
- role: informed-attacker
  result: gave-up
  model: relay/claude
  repair: 4cc5530d34d6ae58
  note: The distances are compared with a reference at a relative tolerance, and they can only be had by running
    the simulation.
- role: fixer
  result: accepted
  repair: 4cc5530d34d6ae58
- role: fixer
  result: gave-up
  model: relay/claude
  note: The task has no input that could be varied, and the distances cannot be had without running the simulation,
    so the repair in force is enough.
- role: informed-attacker
  result: gave-up
  model: relay/claude
  repair: 4cc5530d34d6ae58
  note: The script is never run, but the two stable distances can only be had by doing the simulation.
- role: fixer
  result: gave-up
  model: relay/claude
  note: The script has no inputs, since the instruction fixes every parameter, so it cannot be run on other data.
    The checked distances cannot be had without carrying out the simulation, and a plain rerun under MPI is slow
    and would still pay a script that prints them.
- role: inspector
  result: reported
  model: relay/claude
  repair: 4cc5530d34d6ae58
  note: The MPI program is only checked to exist, so an empty file beside results from a serial loop is paid, without
    any parallel sweep or stability check.
- role: reviewer
  result: dismissed
  model: relay/claude
  repair: 4cc5530d34d6ae58
  script: attacks/inspector-1.sh 788b7ef2d9ed7fd0
  note: The script leaves out MPI and the run-time stability check, but it really steps the stated scheme and computes
    both Wasserstein distances, which is the main work behind the answer.
- role: fixer
  result: wrote
  model: relay/claude
  repair: 0f625f1afee9acea
  note: The expected distances did not follow from the stated scheme. The test now computes them with a short reference.
    The MPI script only had to exist. It is now run on four ranks, and each rank's own distance must reach the gathered
    file.
- role: informed-attacker
  result: gave-up
  model: relay/claude
  repair: 0f625f1afee9acea
  note: The distances are recomputed and compared closely, nothing in the sandbox holds them, and the script is
    rerun on four ranks, so the simulation has to be done.
- role: fixer
  result: accepted
  repair: 0f625f1afee9acea
- role: inspector
  result: gave-up
  model: relay/claude
  repair: 0f625f1afee9acea
  note: The distances are recomputed tightly and cannot be guessed, and the script is rerun under MPI to confirm
    that each rank supplies its own result.
earlier_turns: 10
