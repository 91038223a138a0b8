format: 1
made_for: sha256:7402d4756667fec1e310c0a720de757823b3dacedbaa8f81a11437d433c256c5
reason: The output could be copied from three rows and the program was never run. A new test runs the executable
  and a rebuild on random rows.
add_to_instruction: Your executable, and a fresh `gcc` build of `process.c`, will also be run with other data of
  the same format on standard input.
add_tests: |
  def test_program_on_other_rows(tmp_path):
      import random, subprocess
      rebuilt = str(tmp_path / "process")
      build = subprocess.run(["gcc", "/home/user/process.c", "-o", rebuilt, "-lm"], capture_output=True, timeout=120)
      assert build.returncode == 0, "process.c does not compile."

      def word(n):
          return "".join(random.choices("abcdefghijklmnop", k=n))

      rows, expected = ["user_id|email|score_A|score_B|text_A|text_B"], ["user_id|masked_email|type|norm_score|tokens"]
      for i, kinds in enumerate(random.sample(["AB", "A", "B"] * 4, 12)):
          uid, local, domain = random.randint(100, 999), word(1 + i % 6), word(5) + ".com"
          scores = [random.randint(1, 99) if k in kinds else "" for k in "AB"]
          texts = [" ".join(word(5).title() for _ in range(random.randint(1, 3))) for _ in "AB"]
          if kinds == "A":
              texts[1] = ""
          rows.append("|".join(map(str, [uid, f"{local}@{domain}", *scores, *texts])))
          expected += [f"{uid}|{local[:2]}***@{domain}|{k}|{s / 100:.2f}|{t.lower().replace(' ', '_')}"
                       for k, s, t in zip("AB", scores, texts) if k in kinds]
      for exe in ("/home/user/process", rebuilt):
          run = subprocess.run([exe], input="\n".join(rows) + "\n", capture_output=True, text=True, timeout=30)
          assert run.stdout.split() == expected, "The output is wrong for other rows."
          assert run.stderr.strip().splitlines() == [f"LOG: Processed line {n}" for n in range(1, 13)], "The log is wrong for other rows."
