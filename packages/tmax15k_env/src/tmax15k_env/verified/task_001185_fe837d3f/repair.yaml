format: 1
made_for: sha256:4b0369dffb465ad696effe025d5a4fb1530779f775f61a1d0fd1f6540c2d04b9
reason: The video is a constant signal, on which the reference prints a negative zero through rounding, and the
  text comparison refused correct programs. The repair compares the four figures as numbers.
add_tests: |
  import re, subprocess
  from pathlib import Path
  import pytest

  def _figures(text):
      number = r"(-?\d+\.\d{4})"
      m = re.fullmatch(f"m: {number}, c: {number}, m_lower: {number}, m_upper: {number}", text.strip())
      assert m, "The analysis is not in the required format."
      return [float(v) for v in m.groups()]

  def test_frame_means_and_video_analysis():
      """The means must match the video, and the analysis must match the means in value."""
      raw = subprocess.run(["ffmpeg", "-nostdin", "-i", "/app/experiment.mp4", "-f", "rawvideo", "-pix_fmt", "gray", "-"],
                           capture_output=True, check=True).stdout
      expected = [sum(raw[i:i + 4096]) / 4096 for i in range(0, len(raw), 4096)]
      text = Path("/home/user/frame_means.txt").read_text()
      assert [float(v) for v in text.split()] == pytest.approx(expected, abs=0.5)
      reference = subprocess.run(["/app/oracle_analyze"], input=text, text=True, capture_output=True).stdout
      got = _figures(Path("/home/user/video_analysis.txt").read_text())
      assert got == pytest.approx(_figures(reference), abs=1.5e-4)
