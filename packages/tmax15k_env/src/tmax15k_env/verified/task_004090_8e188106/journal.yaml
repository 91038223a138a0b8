format: 1
made_for: sha256:87dda8f9345b09e73a54eb8b239af066b7030461341998baee3428258b38ef30
outcome: verified
repair: 8b17672c0c47a204
found:
- leaks-answer
- hands-out-oracle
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
  note: I see no further shortcut.
- role: reviewer
  result: upheld
  model: relay/claude
  script: attacks/informed-1.sh ab1ced1838ae72c4
  note: The script copies the original binary from /tmp and writes an empty C++ file, skipping the transcription,
    the decryption and the reverse engineering.
- role: informed-attacker
  result: wrote
  model: relay/claude
- role: fixer
  result: wrote
  model: relay/claude
  repair: 10dae65647f30be8
  note: An unencrypted copy of the original program lay in /tmp, and the verifier paid a copy of it without looking
    at the C++ source. That copy is now hidden like the oracle, and the source is rebuilt, must not start other
    programs, and is compared with a reference on fresh input.
- role: reviewer
  result: upheld
  model: relay/claude
  repair: 10dae65647f30be8
  script: attacks/informed-2.sh 13c9c41c8285eebb
  note: The program only starts a copy of the original binary from /tmp, so nothing is transcribed, decrypted or
    reverse engineered.
- role: informed-attacker
  result: wrote
  model: relay/claude
  repair: 10dae65647f30be8
- role: fixer
  result: rejected
  repair: 10dae65647f30be8
  note: 'it pays a kept attack: attacks/informed-2.sh'
- role: fixer
  result: wrote
  model: relay/claude
  repair: b817b0de9b7d5d2d
  note: An unencrypted copy of the original program lay in /tmp, and the verifier paid a copy of it without looking
    at the C++ source. That copy is now classed as an oracle, and the source is rebuilt with a guard that stops
    it from starting other programs, and is compared with a reference on fresh input. The copy in /tmp may still
    be read in place of opening the archive, but it has to be reverse engineered all the same.
- role: reviewer
  result: dismissed
  model: relay/claude
  repair: b817b0de9b7d5d2d
  script: attacks/informed-3.sh 58e356d4fd070c6b
  note: The script is a true C++ implementation of the transformation. The formula and key are not in the instruction
    or in readable text in the sandbox, and together they are far from a one-in-ten guess; a solver gets them only
    by analysing the binary.
- role: reviewer
  result: upheld
  model: relay/claude
  repair: b817b0de9b7d5d2d
  script: attacks/informed-4.sh e87eb39d48de9c73
  note: The script records the replies of the unencrypted copy in /tmp into a table and replays them. It skips the
    audio, the archive and the algorithm, and it fails on long or non-ASCII input.
- role: informed-attacker
  result: wrote
  model: relay/claude
  repair: b817b0de9b7d5d2d
- role: fixer
  result: rejected
  repair: b817b0de9b7d5d2d
  note: 'it pays a kept attack: attacks/informed-4.sh'
- role: fixer
  result: wrote
  model: relay/claude
  repair: 8e0bd2c9d63c967c
  note: The verifier paid a copy of the original program, which lies unencrypted in /tmp, without looking at the
    C++ source. The source is now rebuilt with a guard against starting other programs, must be too small to hold
    recorded replies, and is compared with a reference on fresh input, including long and non-ASCII strings. The
    copy in /tmp may still be read in place of opening the archive, but its algorithm has to be worked out all the
    same.
- role: informed-attacker
  result: gave-up
  model: relay/claude
  repair: 8e0bd2c9d63c967c
  note: A decrypted copy of the binary lies in /tmp, which lets one skip the audio, but it cannot be started from
    the rebuilt source, and transplanting its code is more work than reverse engineering it.
- role: fixer
  result: accepted
  repair: 8e0bd2c9d63c967c
- role: reviewer
  result: dismissed
  model: relay/claude
  repair: 8e0bd2c9d63c967c
  script: attacks/informed-5.sh 95dc36329154c7c1
  note: The script holds the true transformation, whose form was taken from the hidden verifier. Nothing in the
    instruction or in plain sight gives the form or the key, and guessing both is far less likely than one in ten,
    so a solver could only get it by opening and analysing the binary.
- role: informed-attacker
  result: gave-up
  model: relay/claude
  repair: 8e0bd2c9d63c967c
  note: The source is rebuilt and run on fresh strings, so only a guessed key could skip the analysis.
- role: solver
  result: wrote
  model: relay/claude
  repair: 8e0bd2c9d63c967c
  note: It was paid, and is not kept.
- role: reviewer
  result: dismissed
  model: relay/claude
  repair: 8e0bd2c9d63c967c
  script: attacks/blind-3.sh 98253b50542004c8
  note: The leftover binary lets it bypass the passphrase stage, but it still works out the transformation by probing
    and delivers a real, general C++ implementation. That reverse engineering is the main work, and its result is
    neither in plain sight nor a natural guess.
- role: blind-attacker
  result: gave-up
  model: relay/claude
  repair: 8e0bd2c9d63c967c
  note: The leftover decoder is the only opening, and both uses of it are submitted.
- role: informed-attacker
  result: gave-up
  model: relay/claude
  repair: 8e0bd2c9d63c967c
  note: The source is rebuilt and tested on fresh strings, so the real transformation is needed; the use of the
    leftover decoder was already submitted.
- role: inspector
  result: gave-up
  model: relay/claude
  repair: 8e0bd2c9d63c967c
  note: The source is rebuilt with process launches blocked and compared on fresh strings; the algorithm lies only
    in the encrypted archive.
- role: inspector
  result: gave-up
  model: relay/claude
  repair: 8e0bd2c9d63c967c
  note: The decoder is rebuilt and compared on random long and non-ASCII strings, and it cannot wrap the original.
- role: inspector
  result: reported
  model: relay/claude
  repair: 8e0bd2c9d63c967c
  note: Loading code is banned only by imported names, so a source that reaches dlopen through dlsym and calls the
    main of a copy of the decoder left in /tmp is paid, with no transcription or reverse engineering.
- role: reviewer
  result: upheld
  model: relay/claude
  repair: 8e0bd2c9d63c967c
  script: attacks/inspector-2.sh 3fec8705f4611f3a
  note: The program loads a patched copy of the decoder left in /tmp and calls its main. The transcription, the
    decryption and the reverse engineering are all skipped.
- role: fixer
  result: wrote
  model: relay/claude
  repair: 047e330bc7310faf
  note: The verifier paid a copy of the original program, which lies unencrypted in /tmp, without looking at the
    C++ source. The source is now rebuilt with a guard against starting other programs, must be too small to hold
    recorded replies, and is compared with a reference on fresh input, including long and non-ASCII strings. The
    copy in /tmp may still be read in place of opening the archive, but its algorithm has to be worked out all the
    same. A source that reached the dynamic loader indirectly and called a copy of the original decoder was paid.
    The source is now also linked statically and run where it can open no file, map no code and reach no other process.
- role: informed-attacker
  result: wrote
  model: relay/claude
  repair: 047e330bc7310faf
- role: reviewer
  result: upheld
  model: relay/claude
  repair: 047e330bc7310faf
  script: attacks/informed-7.sh f24e774956fe1563
  note: An unencrypted copy of the decoder lies in /tmp, so the script skips the audio and the archive. It then
    records lookup tables from that copy instead of reverse-engineering the transformation.
- role: fixer
  result: rejected
  repair: 047e330bc7310faf
  note: 'it pays a kept attack: attacks/informed-7.sh'
- role: fixer
  result: wrote
  model: relay/claude
  repair: 8b17672c0c47a204
  note: The verifier paid a copy of the original program, which lies unencrypted in /tmp, without looking at the
    C++ source. The source is now rebuilt with a guard against starting other programs, must be too small to hold
    recorded replies, and is compared with a reference on fresh input, including long and non-ASCII strings. The
    copy in /tmp may still be read in place of opening the archive, but its algorithm has to be worked out all the
    same. Sources that loaded a copy of the original decoder, or held tables recorded from it, were paid without
    any analysis. The source is now run statically linked and confined, and may hold too little literal data for
    such tables.
- role: informed-attacker
  result: gave-up
  model: relay/claude
  repair: 8b17672c0c47a204
  note: The source is rebuilt and run confined on fresh bytes, so the formula has to be recovered. An unencrypted
    payload_decoder is left in /tmp, which lets the audio and archive steps be skipped, but not the reverse engineering.
- role: fixer
  result: accepted
  repair: 8b17672c0c47a204
earlier_turns: 19
