format: 1
made_for: sha256:ea9f31a2502031e145890bd5ad879b9e5171bb88ba4e426e578b91ecb9909a47
reason: No single key fits all the records, and the instruction did not say how to choose. It now says that some
  tokens are damaged and gives a rule that singles out one key.
add_to_instruction: Some of the captured tokens are damaged, so no key fits every record. The service's key is the
  shortest repeating key that reproduces the complete tokens of at least two records.
