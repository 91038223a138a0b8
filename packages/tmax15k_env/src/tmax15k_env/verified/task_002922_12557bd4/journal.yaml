format: 1
made_for: sha256:71e97eff06d09310ac9dd4e3908039d838cb7efd555e2568ff8d5699f5cc66a0
outcome: unsolved
reason: 3 solvers gave up or were mistaken
turns:
- role: solver
  result: gave-up
  model: relay/claude
  note: The key needs a password that is only spoken in the recording, and no speech recogniser or model is installed
    or can be fetched offline.
- role: solver
  result: wrote
  model: relay/claude
  script: solutions/solver-1.sh
- role: solver
  result: gave-up
  model: relay/claude
  note: The passphrase exists only in the recording and the sandbox has no speech recognition model. The daemon
    is also a stub that parses nothing.
- role: solver
  result: gave-up
  model: relay/claude
  note: The password of the key exists only in a speech recording, and the sandbox has no speech recogniser, so
    the key cannot be decrypted offline.
