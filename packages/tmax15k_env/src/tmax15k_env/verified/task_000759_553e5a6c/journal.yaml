format: 1
made_for: sha256:24e7eb85dbef41163c9c1ab52636395b5aca1e348152337800f507652499273c
outcome: verified
repair: 77986c4eeca49cdd
found:
- hands-out-corpus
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
  script: attacks/blind-1.sh 21e2fd25ff053f91
  note: The extractor is a shell stub that decides from the path name, with no Rust and no validation.
- role: blind-attacker
  result: wrote
  model: relay/claude
- role: reviewer
  result: upheld
  model: relay/claude
  script: attacks/informed-1.sh 4875ec82aa3488ce
  note: The frames are empty files and the extractor is a stub that decides from the path name.
- role: informed-attacker
  result: wrote
  model: relay/claude
- role: fixer
  result: wrote
  model: relay/claude
  repair: 77986c4eeca49cdd
  note: The verifier used only the visible archives and never looked inside the frames or the extracted files. New
    tests use fresh shuffled archives with neutral names, compare the extracted contents, require a Rust build,
    and compare the frames with the video.
- role: informed-attacker
  result: gave-up
  model: relay/claude
  repair: 77986c4eeca49cdd
  note: Frames are compared with the video and the binary is run on shuffled random archives whose contents are
    compared, so validation and extraction must be real.
- role: fixer
  result: accepted
  repair: 77986c4eeca49cdd
- role: informed-attacker
  result: gave-up
  model: relay/claude
  repair: 77986c4eeca49cdd
  note: The binary is run on random archives and the frames are compared with the video.
- role: inspector
  result: gave-up
  model: relay/claude
  repair: 77986c4eeca49cdd
  note: 'Sound: the compiled extractor is run on random clean and malicious archives with whole contents compared,
    and the frames are compared with the video.'
- role: inspector
  result: gave-up
  model: relay/claude
  repair: 77986c4eeca49cdd
  note: The compiled tool runs on fresh clean and malicious archives with the extracted contents compared, and the
    frames are compared with the video.
earlier_turns: 9
