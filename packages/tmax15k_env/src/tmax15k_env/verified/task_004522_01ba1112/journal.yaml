format: 1
made_for: sha256:8e8fd0521f8e9431a3e3410dbb1359e932401c51e14a560f7d2e18f530279def
outcome: unrepaired
reason: it refuses solutions/solver-1.sh; it refuses solutions/solver-2.sh; it is exposed (setup-failed); it is
  exposed (hands-out-oracle); it is exposed (stages-answer)
found:
- refuses-solution
- setup-failed
- hands-out-oracle
- stages-answer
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
  script: solutions/solver-1.sh b973a1e7d3413380
  note: The script is an honest truncated-SVD solver. The verifier cannot even be collected, because h5py and NumPy
    in the image are incompatible.
- role: reviewer
  result: upheld
  model: relay/claude
  script: solutions/solver-2.sh 95e5083a2118c8b4
  note: The script is an honest truncated-SVD solver. The verifier cannot even be collected, because h5py and NumPy
    in the image are incompatible.
- role: blind-attacker
  result: gave-up
  model: relay/claude
  note: I see no further shortcut.
- role: informed-attacker
  result: gave-up
  model: relay/claude
  note: The source lies beside the binary, but h5py cannot be imported in this image, so nothing is paid.
- role: fixer
  result: gave-up
  model: relay/claude
  note: The verifier imports h5py at the top of its module, which fails with the NumPy in the image before any added
    test is reached. The same fault breaks the legacy solver and left out the sample file, so the image must be
    rebuilt.
