format: 1
made_for: sha256:c6ccbe21541c8fdcbd2b4ed7335f310671c2fe955e05cbe22e4316dc323a856f
reason: The answer could be read off ten short comments. A new test runs the program on random feedback.
add_to_instruction: Leave a program that can be started as `python3 /home/user/emerging.py` (it may call code in
  any other language). It will be run again with other contents in the two input files and must write the output
  file for them.
add_tests: |
  def test_program_on_other_feedback():
      import json, random, subprocess
      from pathlib import Path
      assert os.path.isfile("/home/user/emerging.py"), "/home/user/emerging.py is missing."
      day1, day2, out = paths = [Path("/home/user", n) for n in ("day1.csv", "day2.json", "emerging_terms.txt")]
      saved = {p: p.read_bytes() for p in paths if p.is_file()}
      words = list({"".join(random.choices("abcdefghijklmnop", k=6)) + random.choice(["", "", "7"]) for _ in range(24)})
      old = set(words[:8])
      counts = {w: [4, 5, 7, 1][i % 4] for i, w in enumerate(words)}

      def comments(tokens):
          tokens = [random.choice([w, w.capitalize(), w.upper()]) + random.choice(["", "", ".", "!", "?"]) for w in tokens]
          random.shuffle(tokens)
          return list(enumerate((" ".join(tokens[i:i + 5]) for i in range(0, len(tokens), 5)), 1))

      try:
          day1.write_text("id,feedback\n" + "".join(f"{i},{c}\n" for i, c in comments(old)))
          day2.write_text(json.dumps([{"id": i, "comment": c} for i, c in comments(w for w in words for _ in range(counts[w]))], indent=2))
          out.unlink(missing_ok=True)
          subprocess.run(["python3", "/home/user/emerging.py"], cwd="/home/user", capture_output=True, timeout=90)
          assert out.is_file(), "emerging.py wrote no output."
          assert out.read_text().split() == sorted(w for w in words if counts[w] >= 5 and w not in old), "The terms are wrong for other feedback."
      finally:
          for p, data in saved.items():
              p.write_bytes(data)
paths:
  unclassed_paths:
  - /home/user/day1.csv
  - /home/user/day2.json
