format: 1
made_for: sha256:3aeaf42103aca6065811eac4d6f07dedfaf3acdeb126c6a616906826a2c3d24d
outcome: unsolved
reason: 3 solvers gave up or were mistaken
turns:
- role: solver
  result: gave-up
  model: relay/claude
  note: The rules exist only in the recording, and the sandbox has no speech recognition model and no samples from
    which to learn them.
- role: solver
  result: gave-up
  model: relay/claude
  note: The rules exist only in a speech recording, and the sandbox has no speech recogniser and an empty corpus,
    so they cannot be recovered offline.
- role: solver
  result: wrote
  model: relay/claude
  script: solutions/solver-1.sh
- role: solver
  result: gave-up
  model: relay/claude
  note: The rules exist only in a twenty-second recording. No speech recogniser or model was found in the sandbox
    and the sample corpus is empty, so the rules cannot be recovered offline.
