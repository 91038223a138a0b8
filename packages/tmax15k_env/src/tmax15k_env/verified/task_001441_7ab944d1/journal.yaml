format: 1
made_for: sha256:3fd205f8cc8523911d0b15e01ccec7483fb133db3962b80b9ba1ed4cd13e1d0d
outcome: unsolved
reason: 3 solvers gave up or were mistaken
turns:
- role: solver
  result: gave-up
  model: relay/claude
  note: The promised encrypted dump is a 15-byte plain placeholder, and processor.py has no audio handling or threading.
    Nothing defines the stabilised formula or the sample format that must be matched bit for bit.
- role: solver
  result: gave-up
  model: relay/claude
  note: The promised encrypted dump is only a plain placeholder, and processor.py has no audio handling, chunking
    or threads. Neither the stabilised formula nor the sample scaling is given anywhere, so a bit-exact match with
    the hidden reference cannot be derived.
- role: solver
  result: gave-up
  model: relay/claude
  note: The encrypted dump is only a placeholder text, and the source has no audio handling or threaded pipeline.
    Nothing specifies the stabilised formula or the sample conversion, so a bit-exact program cannot be derived.
