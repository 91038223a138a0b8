cd /home/user
cat > analysis.py <<'E'
import matplotlib
matplotlib.use("Agg")
import matplotlib.pyplot as plt
import numpy as np
from scipy.integrate import quad
from scipy.stats import gaussian_kde
KD = dict(zip("ARNDCQEGHILKMFPSTWYV", [1.8, -4.5, -3.5, -3.5, 2.5, -3.5, -3.5, -0.4, -3.2, 4.5, 3.8, -3.9, 1.9, 2.8, -1.6, -0.8, -0.7, -0.9, -1.3, 4.2]))
M = []
for record in ("\n" + open("/home/user/data/sequences.fasta").read()).split("\n>")[1:]:
    seq = "".join(record.partition("\n")[2].split())
    if len(seq) >= 11 and set(seq) <= set(KD):
        s = np.convolve([KD[c] for c in seq], np.ones(9) / 9, "valid")
        M.append(np.abs(s[2:] - s[:-2]).max() / 2)
kde = gaussian_kde(M)
x = np.linspace(0, 5, 500)
plt.plot(x, kde(x))
plt.savefig("/home/user/plot.png")
with open("/home/user/results.txt", "w") as f:
    f.write(f"{quad(lambda t: kde(t)[0], 1, 5)[0]:.4f}\n")
E
python3 analysis.py; cat results.txt
