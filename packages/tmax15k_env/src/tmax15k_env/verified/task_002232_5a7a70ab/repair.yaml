format: 1
made_for: sha256:9a63f52190b5e9ca2bb27d2e6415179a4173147d884d1950621c806406b9c411
reason: The expected sum came from a file that the agent could shrink, and neither the recovered records nor the
  cleaned rows were checked. The new tests check that the history is intact and extended by the spoken records,
  compare all output rows, and run the program on fresh data.
add_to_instruction: Keep the existing rows of `/app/historical_transactions.csv` as they are. The checks will also
  run `/home/user/clean_data` again, with no arguments, on other data in the same format in that file.
add_tests: |
  import random, subprocess
  from pathlib import Path

  _INPUT = Path("/app/historical_transactions.csv")
  _CLEANED, _TOTAL = Path("/home/user/cleaned_transactions.csv"), Path("/home/user/total_sum.txt")

  def _lines(path):
      return [l for l in path.read_text(encoding="utf-8").splitlines() if l.strip()]

  def _record(line):
      name, ssn, amount = line.split(",")
      return name.strip(), ssn.strip(), round(float(amount) * 100)

  def _check_outputs():
      unique = set(map(_record, set(_lines(_INPUT))))
      same = sorted(map(_record, _lines(_CLEANED))) == sorted((n, "***-**" + s[6:], a) for n, s, a in unique)
      assert same, "The cleaned rows are not the masked unique records."
      assert abs(float(_TOTAL.read_text()) - sum(r[2] for r in unique) / 100) < 1

  def test_history_is_kept_and_extended():
      lines = _lines(_INPUT)
      intact = lines[:200000] * 5 == lines[:1000000]
      assert intact, "The historical rows were changed."
      amounts = set()
      for i, (name, ssn, cents) in enumerate(map(_record, lines[:200000])):
          assert name == ("Wei" if i % 12 == 0 else "M\u00fcller" if i % 11 == 0 else "Jos\u00e9" if i % 10 == 0 else f"User{i}")
          assert ssn == f"{100 + i % 800}-{10 + i % 80}-{1000 + i % 8000}"
          amounts.add(cents)
      assert len(amounts) > 80000, "The historical amounts were changed."
      # A recording does not fix the spelling of a name, so only the numbers are compared.
      assert {_record(l)[1:] for l in lines[1000000:]} == {("111-22-3333", 45075), ("444-55-6666", 120000)}

  def test_outputs_match_dataset():
      _check_outputs()

  def test_program_on_fresh_data():
      assert Path("/home/user/clean_data.c").is_file()
      binary = Path("/home/user/clean_data").read_bytes()
      assert binary[:4] == b"\x7fELF"
      assert any(s in binary for s in (b"pthread_create", b"GOMP_", b"thrd_create", b"__kmpc_")), "The program uses no threads."
      r = random.randint
      rows = []
      for i in range(3000):
          name = random.choice(["Jos\u00e9", "M\u00fcller", "Wei", "Zo\u00eb", f"User{i}"])
          area, rest, cents = r(100, 800), f"-{r(10, 99)}-{r(1000, 9999)}", r(1000, 99000)
          rows += [f"{name}, {area}{rest}, {cents / 100}\n"] * r(1, 4)
          if i % 10 == 0:
              rows += [f"{name}, {area}{rest}, {(cents + 25) / 100}\n", f"Other{i}, {area}{rest}, {cents / 100}\n",
                       f"{name}, {area + 1}{rest}, {cents / 100}\n"]
      random.shuffle(rows)
      saved = {p: p.read_bytes() for p in (_INPUT, _CLEANED, _TOTAL)}
      try:
          _INPUT.write_text("".join(rows), encoding="utf-8")
          _CLEANED.unlink()
          _TOTAL.unlink()
          subprocess.run(["/home/user/clean_data"], cwd="/home/user", check=True, timeout=30)
          _check_outputs()
      finally:
          for p, data in saved.items():
              p.write_bytes(data)
paths:
  input_paths:
  - /app/reference_serial.c
  editable_paths:
  - /app/historical_transactions.csv
