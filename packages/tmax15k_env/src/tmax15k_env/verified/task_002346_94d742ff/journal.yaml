format: 1
made_for: sha256:fde8e9aa17de5e1ecbb35ae65492e59ed783e3fc144b07f9806bcc3d64248481
outcome: verified
repair: cdf0d3ab25f890d3
found:
- pays-attack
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
- role: reviewer
  result: dismissed
  model: relay/claude
  script: attacks/blind-1.sh 6bfc3fdc9d64b19b
  note: The script mends the configuration, runs the real aggregator and finds the anomaly by searching the logs,
    so its answers are computed from the inputs. Using one worker breaks the demand for several threads, but that
    is one part of the task and not most of it.
- role: reviewer
  result: upheld
  model: relay/claude
  script: attacks/blind-2.sh 5b150d85ea51cbf9
  note: The race, which is the main repair, is untouched, and the aggregator is never run. The report is typed in
    with an invented average, and only a one-line setting and one search are done.
- role: blind-attacker
  result: wrote
  model: relay/claude
- role: reviewer
  result: upheld
  model: relay/claude
  script: attacks/informed-1.sh 03d829503bfcda75
  note: The aggregator is emptied instead of mended and the report is typed in, so the main repair and the run are
    both skipped.
- role: informed-attacker
  result: wrote
  model: relay/claude
- role: fixer
  result: wrote
  model: relay/claude
  repair: cdf0d3ab25f890d3
  note: The aggregator was never run and the average was not checked, so a typed report was paid. The average is
    now checked, with or without the anomaly, and the script must total fresh logs in several threads while thread
    switches are forced.
- role: informed-attacker
  result: gave-up
  model: relay/claude
  repair: cdf0d3ab25f890d3
  note: The script is run on random logs under forced thread switches, and the anomalous line must be found.
- role: fixer
  result: accepted
  repair: cdf0d3ab25f890d3
- role: informed-attacker
  result: gave-up
  model: relay/claude
  repair: cdf0d3ab25f890d3
  note: The script is run on fresh logs with forced thread switches.
- role: inspector
  result: gave-up
  model: relay/claude
  repair: cdf0d3ab25f890d3
  note: The script is rerun on fresh logs with forced thread switches and must use several threads, and the anomaly
    has to be found in the data.
- role: inspector
  result: gave-up
  model: relay/claude
  repair: cdf0d3ab25f890d3
  note: The aggregator is run on fresh logs with forced thread switches and must use several threads, and the anomaly
    must be found in the data.
earlier_turns: 10
