format: 1
made_for: sha256:961b210bd10881a0f515fd61fee31149f693ccf40866a908d3aa7a1b65836b93
reason: Any positive error was paid. It is now compared with that of a linear fit, which the model matches to four
  places.
add_tests: |
  import json


  def test_the_error_is_that_of_the_fitted_model():
      import numpy as np

      got = json.load(open("/home/user/pipeline_results.json"))
      table = np.genfromtxt(open("/home/user/data/sensor_log.csv"), delimiter=",", names=True)
      events = table["event_count"]
      events[np.isnan(events)] = int(np.nanmedian(events))
      names = [name for name in table.dtype.names if name not in ("system_load", *got["dropped_columns"])]
      features = np.column_stack([np.ones(len(table)), *(table[name] for name in names)])
      squares = np.linalg.lstsq(features, table["system_load"], rcond=None)[1][0]
      assert abs(got["mse"] - squares / len(table)) < 2e-4
