format: 1
made_for: sha256:68294e87ff6bb5a888ffc7c872c69524d75ba4ba14922fdc81407cb394262834
outcome: unsolved
reason: 3 solvers gave up or were mistaken
turns:
- role: solver
  result: gave-up
  model: relay/claude
  note: No speech recogniser or model is installed and none can be fetched offline, so the three spoken links cannot
    be transcribed. The node file lists only three nodes and lacks even the example names, so it gives no dependable
    vocabulary to match against.
- role: solver
  result: gave-up
  model: relay/claude
  note: Three edges exist only in a speech recording, there is no speech recogniser offline, and the node list is
    too incomplete to match the spoken names against.
- role: solver
  result: gave-up
  model: relay/claude
  note: No speech recogniser or acoustic model is installed and there is no network. The node names spoken in the
    recording are not given elsewhere, so the required transcription cannot be made offline.
