format: 1
made_for: sha256:6682d44718e42f40601380242c1470df3352a3d4a393798d375b405823d042a8
reason: The verifier expected the nominal slide lengths, not the scene times that ffmpeg reports for the video.
  It now expects the reported times and accepts either natural end of the last subtitle. The validator is checked
  on random clean, invalid and mixed files that cover every listed rule, in place of three files whose folders gave
  away their labels.
add_tests: |
  def test_srt_output():
      with open("/home/user/final_subtitles.srt", encoding="utf-8-sig") as f:
          content = f.read()
      stamp = r"(\d{2}):(\d{2}):(\d{2}),(\d{3})"
      blocks = re.findall(rf"^[ \t]*(\d+)\s*\n{stamp}\s*-->\s*{stamp}[ \t]*\n(.*)", content, re.M)
      assert len(blocks) == 4 == content.count("-->"), "The SRT file must have one block for each scene."
      # The instruction does not say where the last subtitle ends: at the end of the video, or after five seconds.
      expected = [(0, [(3520, 3520)], "Slide 1: Introduction"), (3520, [(7240, 7240)], "Slide 2: Analytics"),
                  (7240, [(12240, 12240)], "Slide 3: Deep Dive"), (14160, [(15000, 15120), (19160, 19160)], "Slide 4: Conclusion")]

      def milliseconds(parts):
          h, m, s, ms = map(int, parts)
          return ((h * 60 + m) * 60 + s) * 1000 + ms

      for number, (block, (start, ends, text)) in enumerate(zip(blocks, expected), 1):
          assert abs(milliseconds(block[1:5]) - start) <= 2, f"Block {number} starts at the wrong time."
          assert any(low - 2 <= milliseconds(block[5:9]) <= high + 2 for low, high in ends), f"Block {number} ends at the wrong time."
          assert text in block[9], f"Block {number} has the wrong text."


  def test_adversarial_corpus(tmp_path):
      import json, random, string
      script = "/home/user/validate_subs.sh"
      assert os.access(script, os.X_OK), f"{script} is missing or not executable."

      def word():
          return "".join(random.choices(string.ascii_lowercase, k=random.randint(3, 9)))

      def line(escape="", seq=None):
          return '{"seq": %s, "text": "%s %s %s."}' % (random.randint(1, 999) if seq is None else seq, word(), escape, word())

      def run(lines):
          path = tmp_path / (word() + ".jsonl")
          path.write_text("".join(text + "\n" for text in lines))
          result = subprocess.run([script, str(path)], stdin=subprocess.DEVNULL, capture_output=True, encoding="utf-8", timeout=60)
          return result.returncode, [json.loads(text) for text in result.stdout.splitlines() if text.strip()]

      high, low = "\\u%04x" % random.randint(0xD800, 0xD83D), "\\u%04x" % random.randint(0xDC00, 0xDFF0)
      good = [line(), line("\\u%04x" % random.randint(0x2700, 0x27BF)), line("\\u00E9"), line(high + low)]
      bad = [line("\\u%02x" % random.randrange(256)), line("\\u0%dZQ" % random.randrange(10)), line(high), line(low),
             line("\\u%04X" % random.randint(0xD800, 0xDBFF)), line(seq='"%s"' % word()), line(seq=0),
             line(seq=-random.randint(1, 99)), line(seq=random.randint(1, 99) + 0.5),
             '{"seq": %d}' % random.randint(1, 99), '{"text": "%s"}' % word()]
      assert run(good) == (0, [json.loads(text) for text in good]), "A clean file was changed or rejected."

      status, output = run([random.choice(bad)])
      assert status != 0 and not output, "An invalid line was accepted."

      mixed = random.sample(good + bad, len(good + bad)) + [line()]
      status, output = run(mixed)
      assert output == [json.loads(text) for text in mixed if text not in bad], "A mixed file was filtered wrongly."
      assert status != 0, "A file with invalid lines must give a non-zero exit status."
paths:
  unclassed_paths:
  - /app/corpora/clean
  - /app/corpora/evil
