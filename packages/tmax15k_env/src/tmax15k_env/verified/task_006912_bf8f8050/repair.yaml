format: 1
made_for: sha256:4d4f5b9b39769c558f898b409a9a77ab5829c7d27cfbb52ef23edd9bbf0c2141
reason: One expected name could not be had by normalising the input. The names are now taken from the input.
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
paths:
  input_paths:
  - /home/user/weather_data.csv
