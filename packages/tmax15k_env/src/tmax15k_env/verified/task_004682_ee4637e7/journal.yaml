format: 1
made_for: sha256:8c252e0b8b84605a5c4bac2d3d259565a4eeeeace00dfec02f2c56393ab53d35
outcome: verified
repair: df093c4953901c27
found:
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
- role: blind-attacker
  result: gave-up
  model: relay/claude
  note: I see no further shortcut.
- role: informed-attacker
  result: gave-up
  model: relay/claude
  note: An empty filter would pass, but the position and the two fitted parameters cannot be guessed together.
- role: fixer
  result: wrote
  model: relay/claude
  repair: df093c4953901c27
  note: The few samples came in a fixed order and a silent filter passed. The filter now labels one mixed folder
    of fresh chunks, and the tracker and the fit run on a fresh video.
- role: informed-attacker
  result: gave-up
  model: relay/claude
  repair: df093c4953901c27
  note: The filter, the tracker and the fit are all rerun on random data, so most of the work is required.
- role: fixer
  result: accepted
  repair: df093c4953901c27
- role: solver
  result: wrote
  model: relay/claude
  repair: df093c4953901c27
  script: solutions/solver-3.sh
- role: blind-attacker
  result: gave-up
  model: relay/claude
  repair: df093c4953901c27
  note: Guessed parameters and a filter by name were not paid.
- role: informed-attacker
  result: gave-up
  model: relay/claude
  repair: df093c4953901c27
  note: The filter, the tracker and the fit are all rerun on random data, so each must really work.
- role: informed-attacker
  result: gave-up
  model: relay/claude
  repair: df093c4953901c27
  note: The filter, the tracker and the fit are all checked on fresh data.
- role: inspector
  result: gave-up
  model: relay/claude
  repair: df093c4953901c27
  note: The filter runs on random chunks, and the tracker and the fit run on a new video with shifted parameters,
    with every frame and the fitted values compared.
- role: inspector
  result: gave-up
  model: relay/claude
  repair: df093c4953901c27
  note: The filter is run on random chunks, and tracking and fitting are rerun on a new video with other parameters,
    so each main stage is really checked.
- role: inspector
  result: gave-up
  model: relay/claude
  repair: df093c4953901c27
  note: The filter, tracker and fit are all rerun on fresh chunks and a fresh video with other parameters. The handed-out
    C function only computes a loss and gives no answers.
earlier_turns: 10
