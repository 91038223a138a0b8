# IMPOSSIBLE: /app/experiment_log.wav does not exist and no speech recogniser is installed, so there is no data to fit
cat > /home/user/predict.py <<'E'
"""Transcribe the voice memo, fit loss ~ learning rate + batch size, and predict."""
import os
import re
import sys

AUDIO = "/app/experiment_log.wav"
WORDS = {w: i for i, w in enumerate("zero one two three four five six seven eight nine ten eleven twelve thirteen "
                                    "fourteen fifteen sixteen seventeen eighteen nineteen".split())}
WORDS.update({w: 20 + 10 * i for i, w in enumerate("twenty thirty forty fifty sixty seventy eighty ninety".split())})


def number(text):
    m = re.search(r"\d+(?:\.\d+)?", text)
    if m:
        return float(m[0])
    whole, _, frac = re.split(r"[.;]", text)[0].partition("point")
    n = 0
    for w in re.findall("[a-z]+", whole):
        n = n * 100 if w == "hundred" else n + WORDS.get(w, 0)
    return float(f"{n}." + "".join(str(WORDS[w]) for w in re.findall("[a-z]+", frac) if w in WORDS))


if not os.path.exists(AUDIO):
    sys.exit(f"{AUDIO} is missing; no prediction written")
import whisper
from sklearn.linear_model import LinearRegression

text = whisper.load_model("base.en").transcribe(AUDIO)["text"].lower()
rows = [[number(g) for g in m] for m in
        re.findall(r"learning rate(.*?)batch size(.*?)loss(.*?)(?=experiment|learning rate|$)", text, re.S)]
model = LinearRegression().fit([r[:2] for r in rows], [r[2] for r in rows])
with open("/home/user/prediction.txt", "w") as f:
    print(model.predict([[0.08, 24]])[0], file=f)
E
python3 /home/user/predict.py || true
