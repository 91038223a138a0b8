format: 1
made_for: sha256:4d4f5b9b39769c558f898b409a9a77ab5829c7d27cfbb52ef23edd9bbf0c2141
reason: One expected name could not be had by normalising the input. The names are now taken from the input. The
  cleaned file could be typed out from the ten input rows. The script is now run again on fresh random data.
add_to_instruction: Leave your script directly in `/home/user` as a `.py` file of any name. The checks will run
  it again with `python3` and no arguments, with other data of the same format in `/home/user/weather_data.csv`,
  and it must then write `/home/user/cleaned_weather.csv` for that data.
add_tests: |
  import csv, unicodedata


  def test_cleaned_weather_data():
      def rows_of(path):
          return list(csv.reader(open(path, encoding="utf-8")))

      header, *given = rows_of("/home/user/weather_data.csv")
      rows = sorted({tuple(row) for row in given}, key=lambda row: (int(row[0]), row[2]))
      expected = [header]
      for place, (station, name, date, _) in enumerate(rows):
          known = [(at, float(row[3])) for at, row in enumerate(rows) if row[0] == station and row[3]]
          left = max((each for each in known if each[0] <= place), default=known[0])
          right = min((each for each in known if each[0] >= place), default=known[-1])
          value = left[1] + (right[1] - left[1]) * (place - left[0]) / (right[0] - left[0] or 1)
          expected.append([station, unicodedata.normalize("NFKC", name).strip(), date, f"{value:.1f}"])
      assert rows_of("/home/user/cleaned_weather.csv") == expected


  def _fresh_weather():
      import random, unicodedata
      header = "station_id,station_name,date,temperature"
      names = random.sample(["Z\u00fcrich", "M\u00e1laga", "Malm\u00f6", "S\u00e3o Paulo", "Bogot\u00e1", "Krak\u00f3w", "Orl\u00e9ans"], 4)
      lines, expected = [], [header.split(",")]
      for station, name in zip(sorted(random.sample(range(1, 10), 4)), names):
          # Days are consecutive and slopes are whole tenths, so neither the method nor rounding is in doubt.
          value = random.randint(150, 250) * random.choice([1, 1, -1])
          series = [(value, False)] * random.randint(1, 2) + [(value, True)]
          for length in random.sample([1, 2, 3, 4], 4):
              slope = random.choice([-1, 1]) * random.randint(1, 12)
              series += [(value + slope * k, k == length) for k in range(1, length + 1)]
              value += slope * length
          series += [(value, False)] * random.randint(1, 2)
          spellings = [name, unicodedata.normalize("NFD", name), " " + name + " ", chr(ord(name[0]) + 0xFEE0) + name[1:]]
          for day, (tenths, known) in enumerate(series, random.randint(1, 10)):
              date, text = f"2023-03-{day:02d}", f"{tenths / 10:.1f}"
              lines.append(f"{station},{random.choice(spellings)},{date},{text if known else ''}")
              expected.append([str(station), name, date, text])
      lines += random.sample(lines, 10)
      random.shuffle(lines)
      return "\n".join([header] + lines) + "\n", expected

  def test_script_on_other_data():
      import csv, subprocess
      from pathlib import Path
      home = Path("/home/user")
      source, output = home / "weather_data.csv", home / "cleaned_weather.csv"
      saved = {p: p.read_bytes() for p in (source, output)}
      text, expected = _fresh_weather()
      try:
          for script in sorted(home.glob("*.py")):
              source.write_text(text, encoding="utf-8")
              output.unlink(missing_ok=True)
              try:
                  subprocess.run(["python3", str(script)], cwd=home, stdin=subprocess.DEVNULL, capture_output=True, timeout=90)
                  if [row for row in csv.reader(output.read_text(encoding="utf-8").splitlines()) if row] == expected:
                      return
              except (OSError, ValueError, subprocess.TimeoutExpired):
                  continue
          assert False, "No Python script in /home/user cleans other data correctly."
      finally:
          for p, data in saved.items():
              p.write_bytes(data)
paths:
  input_paths:
  - /home/user/weather_data.csv
