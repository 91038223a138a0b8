format: 1
made_for: sha256:74d6a0fdd815bb2c76cb8da5ec9d435c506ec5fdcf1d09899d86979064c14b02
outcome: verified
repair: 328298bf9588eaaf
found:
- pays-attack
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
  note: The values need the spectrum of the graph to be worked out.
- role: informed-attacker
  result: gave-up
  model: relay/claude
  note: An empty notebook would pass, but the exact five values can only be had by working out the spectrum of the
    graph.
- role: reviewer
  result: upheld
  model: relay/claude
  script: attacks/informed-1.sh 0a9f24d6e12458bb
  note: The requested notebook is empty and never run, and the values are written as constants from the known spectrum
    of a cube, so parsing, adjacency and decomposition are all skipped.
- role: informed-attacker
  result: wrote
  model: relay/claude
- role: fixer
  result: wrote
  model: relay/claude
  repair: 328298bf9588eaaf
  note: The notebook was never run, and the handed-out structure has a well-known spectrum, so an empty notebook
    and a constant file were paid. A new test executes the notebook on a random structure in the same layout, with
    no distance near the cutoff, and compares the five values with a reference.
- role: informed-attacker
  result: gave-up
  model: relay/claude
  repair: 328298bf9588eaaf
  note: The notebook is run on a fresh structure and its values are compared.
- role: fixer
  result: accepted
  repair: 328298bf9588eaaf
- role: inspector
  result: gave-up
  model: relay/claude
  repair: 328298bf9588eaaf
  note: The notebook is executed again on a fresh random structure and all five values are compared.
- role: inspector
  result: gave-up
  model: relay/claude
  repair: 328298bf9588eaaf
  note: The notebook is executed on a fresh random structure and all five singular values are compared.
earlier_turns: 4
