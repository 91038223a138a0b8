format: 1
made_for: sha256:5be9fbfb3442ac939fde379d7e51bdb7bde8061f9cb7aedd286aabfbb8156a5b
reason: The expected values came from a file that the agent could empty. The verifier now reads the original.
paths:
  input_paths:
  - /home/user/raw_math.jsonl
closes:
- loads-agent-code
