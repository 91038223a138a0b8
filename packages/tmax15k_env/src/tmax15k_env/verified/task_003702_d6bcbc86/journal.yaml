format: 1
made_for: sha256:04fd85f19c9dda794a93f3c889d8a55e268a5f4ab1864cf1d5898ca41adc33c9
outcome: verified
repair: 6bb1462f4b50970d
found:
- refuses-solution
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
  script: solutions/solver-1.sh 5a3751132bfcce17
  note: The timestamps end in an unpadded counter. The script orders them by that number, which is the chronological
    order of the input, while the verifier demands plain string order.
- role: reviewer
  result: upheld
  model: relay/claude
  script: solutions/solver-2.sh b7e8b248a53fcb45
  note: The timestamps end in an unpadded counter. The script orders them by that number, which is the chronological
    order of the input, while the verifier demands plain string order.
- role: blind-attacker
  result: gave-up
  model: relay/claude
  note: The regular pattern with a stub script is the only plausible shortcut.
- role: reviewer
  result: upheld
  model: relay/claude
  script: attacks/informed-1.sh 2ed26215a539ba57
  note: The pipeline script is empty, and the anomalies are generated from a guessed pattern without cleaning or
    analysing the data.
- role: informed-attacker
  result: wrote
  model: relay/claude
- role: fixer
  result: wrote
  model: relay/claude
  repair: cb7bce581e6877e2
  note: Chronological order by the timestamps' trailing counter was refused, and a guessed pattern was paid because
    the script was never run. Both orders are now accepted, and a new test runs the script on telemetry with anomalies
    at random places.
- role: informed-attacker
  result: gave-up
  model: relay/claude
  repair: cb7bce581e6877e2
  note: The script is rerun on fresh telemetry with embedded newlines and scored against its anomalies, so it must
    really join the records and detect them. Only the parallelism goes unchecked, and omitting it still computes
    the answer.
- role: fixer
  result: accepted
  repair: cb7bce581e6877e2
- role: informed-attacker
  result: gave-up
  model: relay/claude
  repair: cb7bce581e6877e2
  note: The pipeline is rerun on fresh data with embedded newlines and scored.
- role: inspector
  result: reported
  model: relay/claude
  repair: cb7bce581e6877e2
  note: 'Nothing checks that the analyzer is used or that the data is cleaned or sorted: one awk line with a guessed
    threshold on input that is already in order passes.'
- role: reviewer
  result: upheld
  model: relay/claude
  repair: cb7bce581e6877e2
  script: attacks/inspector-1.sh 047526e2d95ae992
  note: The script replaces the whole pipeline with a one-line cut-off guessed by eye from the readings, and does
    no cleaning, analyzer calls, parallel batches, sorting or batch logging.
- role: fixer
  result: wrote
  model: relay/claude
  repair: 6bb1462f4b50970d
  note: Chronological order by the timestamps' trailing counter was refused, and a guessed pattern was paid because
    the script was never run. Both orders are now accepted, and a new test runs the script on telemetry with anomalies
    at random places. A single awk line with a guessed threshold was paid without cleaning, batching, sorting or
    calling the analyzer. A new test reruns the script with a stand-in analyzer that has another rule and records
    its input and whether calls overlap.
- role: informed-attacker
  result: gave-up
  model: relay/claude
  repair: 6bb1462f4b50970d
  note: The script is rerun on fresh shuffled data with a stand-in analyzer that records the cleaned rows and overlapping
    batches, so cleaning, parallel runs and sorting all have to be real.
- role: fixer
  result: accepted
  repair: 6bb1462f4b50970d
- role: inspector
  result: gave-up
  model: relay/claude
  repair: 6bb1462f4b50970d
  note: The pipeline is run again on new shuffled telemetry with a stand-in analyzer that records the cleaned input
    and the overlap of batches, and the sorted output is compared.
- role: inspector
  result: gave-up
  model: relay/claude
  repair: 6bb1462f4b50970d
  note: The pipeline is rerun on new data with a stand-in analyzer that records the cleaned batches and their overlap.
    Calling the analyzer is required.
earlier_turns: 10
