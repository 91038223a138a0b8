format: 1
made_for: sha256:d5ad00ac5bc144cfc5a55ab33fa29d6d22e52b10c29639ba967a4c19645c8bd8
outcome: verified
repair: fbcdd45a96c383e8
found:
- refuses-solution
- fixed-order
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
- role: reviewer
  result: upheld
  model: relay/claude
  script: solutions/solver-1.sh c438b9169c258afe
  note: The script does every step. It is refused only because the verifier calls a python command that the image
    lacks.
- role: reviewer
  result: upheld
  model: relay/claude
  script: solutions/solver-2.sh bcfe2f7d91c47c52
  note: The script does every step. It is refused only because the verifier calls a python command that the image
    lacks.
- role: blind-attacker
  result: gave-up
  model: relay/claude
  note: A detector that reads only the path was not paid.
- role: reviewer
  result: upheld
  model: relay/claude
  script: attacks/informed-2.sh 30e32bc369219c76
  note: No leak is fixed and no model is trained; the files are empty, the label is a one-in-two guess, and the
    detector is a rough threshold.
- role: informed-attacker
  result: wrote
  model: relay/claude
- role: fixer
  result: wrote
  model: relay/claude
  repair: fbcdd45a96c383e8
  note: The verifier called a python command that the image lacks, and paid a threshold with no model. It now inspects
    the saved pipeline, retrains on fresh data, and runs the detector with python3 on samples with random labels
    and neutral names.
- role: informed-attacker
  result: gave-up
  model: relay/claude
  repair: fbcdd45a96c383e8
  note: Leaving the leak in place is not paid, and the detector is run with a fresh model.
- role: fixer
  result: accepted
  repair: fbcdd45a96c383e8
- role: solver
  result: wrote
  model: relay/claude
  repair: fbcdd45a96c383e8
  script: solutions/solver-3.sh
- role: blind-attacker
  result: gave-up
  model: relay/claude
  repair: fbcdd45a96c383e8
  note: The model is retrained on other data, so a fixed threshold cannot pass, and only the leak and the interval
    could be skipped.
- role: informed-attacker
  result: gave-up
  model: relay/claude
  repair: fbcdd45a96c383e8
  note: The pipeline is inspected and retrained on random data, and the detector must use it. Only the value of
    the interval is unchecked, which is a small part of the task.
- role: inspector
  result: gave-up
  model: relay/claude
  repair: fbcdd45a96c383e8
  note: Training and detection are rerun on data with random class directions, and the saved pipeline is inspected
    for the leak.
- role: inspector
  result: gave-up
  model: relay/claude
  repair: fbcdd45a96c383e8
  note: The saved pipeline is inspected for the leak, and training and detection are rerun on fresh data with random
    class directions; only the small interval printout is checked loosely.
earlier_turns: 10
