cd /home/user
cat > analysis.py <<'E'
import numpy as np
from scipy.stats import gaussian_kde
from scipy.integrate import quad
import matplotlib
matplotlib.use("Agg")
import matplotlib.pyplot as plt
KD = dict(zip("ARNDCQEGHILKMFPSTWYV", [1.8,-4.5,-3.5,-3.5,2.5,-3.5,-3.5,-0.4,-3.2,4.5,3.8,-3.9,1.9,2.8,-1.6,-0.8,-0.7,-0.9,-1.3,4.2]))
M = []
for rec in ("\n" + open("/home/user/data/sequences.fasta").read()).split("\n>")[1:]:
    s = "".join(rec.partition("\n")[2].split())
    if len(s) >= 11 and set(s) <= set(KD):
        S = np.convolve([KD[c] for c in s], np.ones(9) / 9, "valid")
        M.append(np.abs((S[2:] - S[:-2]) / 2).max())
kde = gaussian_kde(M)
with open("/home/user/results.txt", "w") as f:
    f.write("%.4f\n" % quad(lambda x: kde(x)[0], 1.0, 5.0)[0])
x = np.linspace(0, 5, 500)
plt.plot(x, kde(x)); plt.xlabel("M"); plt.ylabel("Density"); plt.savefig("/home/user/plot.png")
E
python3 analysis.py; cat results.txt
