format: 1
made_for: sha256:1b4470d92083de93e7fa005637e6ca4afb920c89a62cb51800c2256e438e46aa
reason: The captured pair fits no repeating key, so a key honestly derived from it was refused. The instruction
  now says that the pair is damaged and that the validator's own source decides.
add_to_instruction: 'Correction: the captured pair was damaged in transit and does not give the right key. `/home/user/validator.c`
  is exactly the production code, so your payload must be accepted by the program built from that file and must
  decrypt, under that program, to a string that contains the traversal sequence.'
