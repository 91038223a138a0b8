format: 1
made_for: sha256:6774752d0c7465dbc70eef82e69eb0e6edd0387929f9753c3828f8d6424cab9b
outcome: verified
repair: 6c50faec27cb3638
found:
- refuses-solution
- leaks-answer
turns:
- role: solver
  result: gave-up
  model: relay/claude
  note: The package depends on the hdf5 and ndarray crates, which are not in the image, so it cannot be built without
    a network.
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
  script: solutions/solver-1.sh ad574f67fadf3353
  note: The script fixes the step rule, builds the tool and runs it on the real data. It is refused only because
    the reference file of the verifier does not exist.
- role: reviewer
  result: upheld
  model: relay/claude
  script: solutions/solver-2.sh b40fe6e423839791
  note: The script fixes the step rule, builds the tool and runs it on the real data. It is refused only because
    the reference file of the verifier does not exist.
- role: blind-attacker
  result: wrote
  model: relay/claude
- role: informed-attacker
  result: gave-up
  model: relay/claude
  note: The reference is hidden, a link to it is not paid, and even a single row needs a value that cannot be guessed.
- role: fixer
  result: wrote
  model: relay/claude
  repair: 6c50faec27cb3638
  note: The reference file is missing from the image, and the agent could have written it. The expected values are
    now computed in the test from the dataset, and the built tool is also run on fresh graphs.
- role: informed-attacker
  result: gave-up
  model: relay/claude
  repair: 6c50faec27cb3638
  note: The binary is run on random matrices whose results grow large, so only a real integration meets the absolute
    tolerance.
- role: fixer
  result: accepted
  repair: 6c50faec27cb3638
- role: informed-attacker
  result: gave-up
  model: relay/claude
  repair: 6c50faec27cb3638
  note: The main requested program is run on fresh data and its results are checked.
- role: inspector
  result: gave-up
  model: relay/claude
  repair: 6c50faec27cb3638
  note: The built tool is run on fresh random graphs and compared tightly with the corrected integrator.
- role: inspector
  result: gave-up
  model: relay/claude
  repair: 6c50faec27cb3638
  note: The built tool is run on random matrices and compared tightly with the mended integrator, which the inverted
    step rule does not match.
earlier_turns: 10
