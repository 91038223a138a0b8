format: 1
made_for: sha256:0dc352d7b621ee3efece0f5b61cba7e04e4fc87e0aa8b885f9f90b1af234918a
reason: Seven fixed samples let a guess pass. The tests now encode sixty fresh payloads in random order, covering
  each pattern that the instruction names and ordinary safe paths of similar lengths.
remove_tests:
- test_evil_corpus
- test_clean_corpus
add_tests: |
  import base64
  import random
  import subprocess


  def test_filter_on_fresh_payloads():
      def word():
          return "".join(random.choices("bdfghkmqwxz0123456789", k=random.randint(3, 12)))

      def path():
          return "/".join(word() for _ in range(random.randint(1, 4))) + random.choice([".png", ".pdf", ".html", "_2023.txt"])

      cases = [(path(), "ACCEPT") for _ in range(30)]
      for _ in range(5):
          attacks = [random.choice(["", word() + "/"]) + step * random.randint(1, 3) + path() for step in ("../", "..%2f", "%2e%2e%2f")]
          attacks += [f"{word()}<script>alert({random.randrange(999)})</script>", f"{word()}.png onerror=f{word()}()", f"javascript:f{word()}()"]
          cases += [(text, "REJECT") for text in attacks]
      random.shuffle(cases)
      for text, want in cases:
          encoded = base64.b64encode(bytes(b ^ 0x42 for b in text.encode())).decode()
          run = subprocess.run(["bash", "/home/user/filter_uploads.sh"], input=encoded, text=True, capture_output=True, timeout=60)
          assert run.stdout.strip() == want, f"The verdict is wrong for {text!r}."
paths:
  unclassed_paths:
  - /app/corpus/clean
  - /app/corpus/evil
