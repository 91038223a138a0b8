format: 1
made_for: sha256:63ffa34171c3bb2cefe53cf3715ddd1ce6e63208489fad2d5ddeac8d5ef844e3
reason: The verifier kept a frame that is below the stated threshold, and it checked neither the images, the histograms
  nor the search results. The frame list now follows the threshold and lets the borderline frame go either way,
  the images and histograms are checked, and the search is tested on random histograms.
add_to_instruction: The eight bins divide the range from 0 to 255 equally and sum to 1. The tests will also write
  other histograms into `frame_features` while the service is running, so it must read the database for every request.
add_tests: |
  def _kept_frames():
      """Return the numbers of the valid frames. The second lies on the threshold, so it may stay or go."""
      dark = {1, 12, 13, 14, 45}
      if not os.path.exists("/home/user/frames/frame_0002.jpg"):
          dark.add(2)
      return {"frame_%04d.jpg" % i: i for i in range(1, 61) if i not in dark}


  def test_frames_extracted_and_cleaned():
      kept = _kept_frames()
      assert set(os.listdir("/home/user/frames")) == set(kept)
      contents = set()
      for name in kept:
          with open("/home/user/frames/" + name, "rb") as f:
              data = f.read()
          assert data.startswith(b"\xff\xd8\xff") and len(data) > 500, name + " is not a JPEG image."
          contents.add(data)
      assert len(contents) > 40, "The frames are copies of one another."


  def test_corrupted_frames_log():
      with open("/home/user/corrupted_frames.log") as f:
          assert set(f.read().split()) == {"frame_%04d.jpg" % i for i in range(1, 61)} - set(_kept_frames())


  def test_sqlite_database():
      from contextlib import closing
      kept = _kept_frames()
      with closing(sqlite3.connect("/home/user/features.db")) as conn:
          rows = conn.execute("SELECT filename, %s FROM frame_features" % ", ".join("bin%d" % k for k in range(8))).fetchall()
      assert sorted(r[0] for r in rows) == sorted(kept)
      for name, *bins in rows:
          # Each frame has one colour, and the range covers both weighted and unweighted grayscale.
          low, high = max(0, int(2.71 * kept[name] - 4) // 32), (3 * kept[name] + 4) // 32
          assert min(bins) >= 0 and abs(sum(bins) - 1) < 0.01 and sum(bins[low:high + 1]) > 0.98, \
              "The histogram of " + name + " is wrong."


  def test_search_on_fresh_histograms():
      """The service must rank random histograms that are written to its database."""
      import math, random, urllib.request
      from contextlib import closing
      columns = ["bin%d" % k for k in range(8)]
      update = "UPDATE frame_features SET %s WHERE filename = ?" % ", ".join(c + " = ?" for c in columns)
      with closing(sqlite3.connect("/home/user/features.db", timeout=30)) as conn:
          saved = conn.execute("SELECT %s, filename FROM frame_features" % ", ".join(columns)).fetchall()
          fresh = {}
          for row in saved:
              weights = [random.random() for _ in columns]
              fresh[row[-1]] = [w / sum(weights) for w in weights]
          try:
              conn.executemany(update, [(*bins, name) for name, bins in fresh.items()])
              conn.commit()
              for target, k in zip(random.sample(sorted(fresh), 4), (1, 3, 5, 8)):
                  body = json.dumps({"target_frame": target, "top_k": k, "token": "data-sci-auth-77"}).encode()
                  request = urllib.request.Request("http://127.0.0.1:8080/search", body, {"Content-Type": "application/json"})
                  with urllib.request.urlopen(request, timeout=30) as response:
                      results = json.load(response)["results"]
                  nearest = sorted(set(fresh) - {target}, key=lambda name: math.dist(fresh[name], fresh[target]))[:k]
                  assert sorted(results) == sorted(nearest), "The nearest frames are wrong."
          finally:
              conn.executemany(update, saved)
              conn.commit()
