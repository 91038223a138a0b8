format: 1
made_for: sha256:ec4b696ba1580af36dcd417303de46ff6510ba6720a0f06aee3170c00e434089
outcome: verified
repair: 19075511b932e57b
found:
- refuses-solution
- fixed-order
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
  script: solutions/solver-1.sh e3b9a03e3395e78a
  note: The rates match the image, and the base count, Euler step, stopping rule and strict threshold follow the
    instruction exactly. The hidden file could not be inspected, but this program accepts it only if it does not
    exceed the threshold, so its label must be wrong.
- role: reviewer
  result: upheld
  model: relay/claude
  script: solutions/solver-2.sh 93dbf5219dd7996d
  note: The program uses the rates in the image and follows the counting, Euler and threshold rules exactly. The
    hidden file that it accepts therefore cannot exceed the threshold and must be mislabelled.
- role: blind-attacker
  result: gave-up
  model: relay/claude
  note: Any other classifier needs the parameters from the image and a count of the bases.
- role: informed-attacker
  result: gave-up
  model: relay/claude
  note: The path-based stub is the evident shortcut; the corpus is hidden, so nothing else can be read off.
- role: fixer
  result: wrote
  model: relay/claude
  repair: 3fede8784ae7628b
  note: One hidden sample was labelled evil although it does not exceed the threshold, and the samples came in a
    fixed order. The filter now runs on shuffled fresh sequences with neutral names on both sides of the threshold,
    and the time series and the plot are checked for content.
- role: informed-attacker
  result: gave-up
  model: relay/claude
  repair: 3fede8784ae7628b
  note: The filter is run on random sequences at the threshold and the series is compared with the true curve, so
    the parameters must be read and the answer computed. Only the plot could be faked, which is a small part.
- role: fixer
  result: accepted
  repair: 3fede8784ae7628b
- role: informed-attacker
  result: gave-up
  model: relay/claude
  repair: 3fede8784ae7628b
  note: The main requested program is run on fresh data and its results are checked.
- role: inspector
  result: gave-up
  model: relay/claude
  repair: 3fede8784ae7628b
  note: The filter is run on fresh sequences around the boundary, and the whole time series must follow the rates
    in the image.
- role: inspector
  result: reported
  model: relay/claude
  repair: 3fede8784ae7628b
  note: The time series may be twenty constant rows at late times and the plot any file with a PNG signature, so
    a bare base count with no Euler solver, convergence test or plot is paid.
- role: reviewer
  result: upheld
  model: relay/claude
  repair: 3fede8784ae7628b
  script: attacks/inspector-1.sh 6df368681821a14e
  note: 'The script has no Euler solver or convergence test: the time series is one constant worked out by eye from
    a one-line sample, and the plot is a copy of the handed-out image.'
- role: fixer
  result: wrote
  model: relay/claude
  repair: 19075511b932e57b
  note: One hidden sample was labelled evil although it does not exceed the threshold, and the samples came in a
    fixed order. The filter now runs on shuffled fresh sequences with neutral names on both sides of the threshold,
    and the time series and the plot are checked for content. A bare base count with a few constant rows and a copied
    image was paid. The series must now run step by step from the start to convergence, the filter must write it
    for random sequences too, and the plot must be a real image of its own.
- role: informed-attacker
  result: gave-up
  model: relay/claude
  repair: 19075511b932e57b
  note: 'No shortcut found: the filter is run on random sequences and its whole time series is compared, which needs
    both rates from the image and the real solver.'
- role: fixer
  result: accepted
  repair: 19075511b932e57b
- role: inspector
  result: gave-up
  model: relay/claude
  repair: 19075511b932e57b
  note: The solver is run on fresh sequences, with both the threshold verdict and the whole time series checked.
    No reference program is handed out.
earlier_turns: 9
