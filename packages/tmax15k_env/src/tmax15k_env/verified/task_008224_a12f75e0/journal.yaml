format: 1
made_for: sha256:7da8cf9c3fe5179a9d2f0ef284ab028d4932e69a18148199cc2b56290cab3d18
outcome: unsolved
reason: 3 solvers gave up or were mistaken
turns:
- role: solver
  result: gave-up
  model: relay/claude
  note: The project needs serde, serde_json and sha2, which are not available offline. The checksum prescribed for
    the valid fixture is also not the SHA-256 of its data, so a correct tool could never accept it.
- role: solver
  result: wrote
  model: relay/claude
  script: solutions/solver-1.sh
- role: solver
  result: gave-up
  model: relay/claude
  note: The project needs the serde, serde_json and sha2 crates, which are not available offline. The prescribed
    fixture checksums are also not the SHA-256 of their data, so no correct build could pass the valid fixture.
- role: solver
  result: gave-up
  model: relay/claude
  note: The serde, serde_json and sha2 crates are unavailable offline. The prescribed valid checksum is also not
    the SHA-256 of its data.
