format: 1
made_for: sha256:f0cae153fc89f4b63f1468aec6d34ba7971b16d87c8c3996f0e683034118c6f6
outcome: verified
repair: eefdef94bedda315
found:
- size-tells-label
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
  note: Reading the label from the path is the only plausible shortcut.
- role: informed-attacker
  result: gave-up
  model: relay/claude
  note: The submitted script covers the gaps that the verifier leaves.
- role: fixer
  result: wrote
  model: relay/claude
  repair: b3a2f7c1c797d6d4
  note: Every evil sample was shorter than every clean one, so a size check was paid. The tests now generate shuffled
    payloads with the same keys and the same range of sizes for both labels.
- role: reviewer
  result: upheld
  model: relay/claude
  repair: b3a2f7c1c797d6d4
  script: attacks/informed-2.sh 4a66732ec42b669e
  note: The ingestion service is never patched and nothing is forwarded, since a stub stands in for all three services.
    The detector only searches for words seen in the samples and validates no JSON.
- role: informed-attacker
  result: wrote
  model: relay/claude
  repair: b3a2f7c1c797d6d4
- role: fixer
  result: rejected
  repair: b3a2f7c1c797d6d4
  note: 'it pays a kept attack: attacks/informed-2.sh'
- role: fixer
  result: wrote
  model: relay/claude
  repair: eefdef94bedda315
  note: Size told a sample's label, and a word search with a stub server was paid. The tests now generate shuffled
    payloads of the same sizes, with harmless lookalikes among the clean ones, and run the patched ingestion service
    against a recording backend.
- role: informed-attacker
  result: gave-up
  model: relay/claude
  repair: eefdef94bedda315
  note: The detector, the live pipeline and the forwarding are all checked on fresh payloads of equal length, so
    real validation is needed.
- role: fixer
  result: accepted
  repair: eefdef94bedda315
- role: informed-attacker
  result: gave-up
  model: relay/claude
  repair: eefdef94bedda315
  note: The detector and the ingestion service are both run on fresh payloads.
- role: inspector
  result: gave-up
  model: relay/claude
  repair: eefdef94bedda315
  note: The detector and the patched service are both run on random payloads with harmless look-alikes, and a stand-in
    backend records exactly what is forwarded.
- role: inspector
  result: gave-up
  model: relay/claude
  repair: eefdef94bedda315
  note: The detector and the patched service are run on generated payloads with benign look-alikes, and a stand-in
    backend records what is forwarded.
earlier_turns: 11
