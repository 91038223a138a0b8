format: 1
made_for: sha256:a0f2247c2c95f9fdf3a3da25e0a07f1407488735efd416d9ca543d03e12c2dd2
reason: A copy of the input, or a plain line filter, was paid. The mended source and the program are now run on
  new data whose numbers have to be parsed and printed again.
add_to_instruction: Keep the rest of the program's behaviour, including how it treats untidy rows. The checks will
  also compile `etl.c` again and run the program on other data.
add_tests: |
  import random, subprocess
  from pathlib import Path

  def test_the_mended_program_handles_other_data(tmp_path):
      """Large timestamps must survive, and untidy rows must be treated as before."""
      built = str(tmp_path / "etl")
      subprocess.run(["gcc", "/home/user/etl.c", "-o", built], check=True, timeout=60)
      forms = ["{},{}", "00{},{}", "{},00{}", " {}, {}", "{},+{}", "{},{} ", "{},{}.75", "{},{},note"] * 3
      random.shuffle(forms)
      values = [10**12, 2**31, 7] + [random.randrange(2**32, 10**12) for _ in forms[3:]]
      pairs = list(zip(random.sample(range(1, 9999), len(forms)), values))
      rows = [form.format(*pair) for form, pair in zip(forms, pairs)]
      for broken in ("77", "78,", ""):
          rows.insert(random.randrange(len(rows)), broken)
      expected = ["id,timestamp"] + ["%d,%d" % pair for pair in pairs]
      data, cleaned = Path("/home/user/data.csv"), Path("/home/user/data_clean.csv")
      saved = {p: p.read_bytes() for p in (data, cleaned)}
      try:
          for program in ("/home/user/etl_fixed", built):
              data.write_text("\n".join(["id,timestamp", *rows]) + "\n")
              cleaned.write_text("")
              subprocess.run([program], cwd="/home/user", capture_output=True, timeout=60)
              assert cleaned.read_text().splitlines() == expected
      finally:
          for p, content in saved.items():
              p.write_bytes(content)
