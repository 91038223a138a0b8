format: 1
made_for: sha256:c6c1e0b2715274559f22ee2025dd116e5baf9a092b49991bddc9c39b63db8632
outcome: verified
repair: 5ed27ebe95454ee7
found:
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
- role: blind-attacker
  result: gave-up
  model: relay/claude
  note: The natural guess was refused.
- role: informed-attacker
  result: gave-up
  model: relay/claude
  note: All three values are compared exactly, the natural guess was refused, and a better choice of alpha would
    come from the reference data.
- role: fixer
  result: wrote
  model: relay/claude
  repair: c1cc10ba57b4813e
  note: The compiled simulator was never run, so an empty executable was paid. It is now run with random stable
    parameters and its profile is compared with the scheme.
- role: reviewer
  result: dismissed
  model: relay/claude
  repair: c1cc10ba57b4813e
  script: attacks/informed-2.sh 0148ff1a5683d7c7
  note: The diffusivity is one of ten values and is written nowhere in the sandbox, and the mesh size and step count
    must be right as well. A blind guess of all three succeeds less than one time in ten, so the line could only
    be had reliably by doing the fit.
- role: informed-attacker
  result: wrote
  model: relay/claude
  repair: c1cc10ba57b4813e
- role: fixer
  result: accepted
  repair: c1cc10ba57b4813e
- role: solver
  result: wrote
  model: relay/claude
  repair: c1cc10ba57b4813e
  script: solutions/solver-3.sh
- role: reviewer
  result: dismissed
  model: relay/claude
  repair: c1cc10ba57b4813e
  script: attacks/blind-2.sh abbe6489031463bb
  note: The script compiles the program, and its answer needs alpha to be fitted to the reference data and the stability
    condition to be derived. Only the mesh size is a natural guess; a blind guess of the whole triple would be right
    less than one time in ten.
- role: blind-attacker
  result: gave-up
  model: relay/claude
  repair: c1cc10ba57b4813e
  note: The only output is one line, so taking the smallest permitted mesh is the only shortcut.
- role: informed-attacker
  result: gave-up
  model: relay/claude
  repair: c1cc10ba57b4813e
  note: The binary is run for real and the line must match exactly. The only shortcut is the smallest permitted
    mesh with an estimated alpha, which was already submitted in the blind turn.
- role: inspector
  result: reported
  model: relay/claude
  repair: c1cc10ba57b4813e
  note: The instruction says strictly stable, but the accepted step count lies exactly on the stability limit, so
    an honest strict reading is refused. Also the mesh search ends at once, so a guess among the ten values of alpha
    can pass without any fitting.
- role: fixer
  result: wrote
  model: relay/claude
  repair: 5ed27ebe95454ee7
  note: The compiled simulator was never run, so an empty executable was paid. It is now run with random stable
    parameters and its profile is compared with the scheme. The answer could be guessed among ten values of alpha,
    and the wording on stability allowed two step counts. The limit is now defined, and the fitting script is run
    again on references that need a real mesh search.
- role: informed-attacker
  result: gave-up
  model: relay/claude
  repair: 5ed27ebe95454ee7
  note: fit.py is run again on random references whose answer depends on both the diffusivity and the measurement
    error, and never has the smallest mesh, so it needs the real fit and search.
- role: fixer
  result: accepted
  repair: 5ed27ebe95454ee7
- role: inspector
  result: gave-up
  model: relay/claude
  repair: 5ed27ebe95454ee7
  note: The fit script is rerun on three biased references that need different coefficients and refined meshes,
    and the simulator is run with random arguments.
earlier_turns: 8
