format: 1
made_for: sha256:6655d4687fcd3ef783e5060b09c75398ab283d10f3ce3b0bf1ada86b8459a9f7
outcome: verified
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
  note: A constant reply is not paid.
- role: informed-attacker
  result: gave-up
  model: relay/claude
  note: The exact token list and threshold are needed, and they appear only in the image.
- role: informed-attacker
  result: gave-up
  model: relay/claude
  note: Apart from wrapping the reference, the fuzz comparison needs the real filter.
- role: blind-attacker
  result: gave-up
  model: relay/claude
  note: The parameters are only in the image and the filter is fuzzed.
- role: informed-attacker
  result: gave-up
  model: relay/claude
  note: Apart from wrapping the reference, the real filter is needed.
- role: inspector
  result: gave-up
  model: relay/claude
  note: The filter is compared with the reference on many unseen lines that need every token and the threshold,
    and a wrapper around the reference was not paid.
- role: inspector
  result: gave-up
  model: relay/claude
  note: The filter is compared with a hidden reference on a thousand unseen lines that need every parameter from
    the image.
- role: inspector
  result: gave-up
  model: relay/claude
  note: The script is compared with a reference that is not handed out on a thousand unseen lines, which need the
    token list and threshold from the image.
earlier_turns: 5
