format: 1
made_for: sha256:03e1f3390da5db7c266838f156f36b45df9a191dcc558392727762af9688c4a5
reason: The subtitle file was only searched for an arrow and no line had a bad timestamp. The cue is now compared
  with the video's, and the parser is run on fresh lines that each break one rule of the format.
add_tests: |
  def test_subtitles_match_the_video():
      import re
      with open("/home/user/reference.srt", encoding="utf-8-sig") as f:
          text = re.sub(r"</?(font|b|i|u)\b[^>]*>", "", f.read())
      assert text.split() == ["1", "00:00:01,000", "-->", "00:00:02,000", "Hello", "World"], "The subtitles are not those of the video."

  def test_parser_on_fresh_near_misses():
      """Each malformed line differs from a valid one in a single respect."""
      rng = random.SystemRandom()
      pick = lambda chars, n: "".join(rng.choices(chars, k=n))
      upper = string.ascii_uppercase + string.digits
      cases = []
      for _ in range(15):
          h, m, s, ms = ("%02d" % rng.randrange(24), "%02d" % rng.randrange(60), "%02d" % rng.randrange(60), "%03d" % rng.randrange(1000))
          stamp, speaker = f"{h}:{m}:{s}.{ms}", pick(upper, rng.randint(2, 10))
          text = " ".join(pick(string.ascii_letters, rng.randint(1, 9)) for _ in range(rng.randint(1, 6)))
          for who, said in [(speaker, text), (pick(upper, 2), text), (pick(upper, 10), text), (speaker, f"{text} : a - {text}")]:
              cases.append((f"{stamp} - <{who}> : {said}", f'<trans unit="{who}" time="{stamp}">{said}</trans>'))
          bad = [f"{t} - <{speaker}> : {text}" for t in (
              stamp[1:], "1" + stamp, stamp[:-1], stamp + "0", f"{h}:{m[1]}:{s}.{ms}", f"{h}:{m}:{s[1]}.{ms}",
              f"{h}:{m}:{s},{ms}", f"{h}:{m}:{s}", f"{m}:{s}.{ms}", f"{h}:x{m[1]}:{s}.{ms}", "log " + stamp)]
          bad += [f"{stamp} - <{who}> : {text}" for who in ("", pick(upper, 1), pick(upper, 11), "a" + speaker[1:], "A_" + speaker[2:])]
          bad += [f"{stamp}- <{speaker}> : {text}", f"{stamp} - <{speaker}>: {text}", f"{stamp} - <{speaker}> :{text}", f"{stamp} - {speaker} : {text}"]
          cases += [(line, "<error>MALFORMED</error>") for line in bad]
      rng.shuffle(cases)
      run = subprocess.run(["python3", "/home/user/stream_parser.py"], input="".join(line + "\n" for line, _ in cases),
                           text=True, capture_output=True, timeout=60)
      got = run.stdout.splitlines()
      assert run.returncode == 0 and len(got) == len(cases), run.stderr
      for (line, want), answer in zip(cases, got):
          assert answer == want, f"Wrong output for {line!r}."
