cd /home/user
cat >analysis.py <<'E'
import numpy as np
from scipy.optimize import curve_fit
seq = ''.join(open('/home/user/sequence.txt').read().split()).upper()
i = seq.index('GGTCTC') + 6
open('/home/user/overhang.txt', 'w').write(seq[i:i+4].translate(str.maketrans('ACGT', 'TGCA'))[::-1] + '\n')
data = np.loadtxt('/home/user/qpcr_data.csv', delimiter=',')
r = [curve_fit(lambda x, A, r: A*np.exp(r*x), np.arange(5, 16), row[4:15], p0=[10, 0.2])[0][1] for row in data]
open('/home/user/col_max_r.txt', 'w').write(','.join(f'{v:.4f}' for v in np.reshape(r, (8, 12)).max(0)) + '\n')
E
python3 analysis.py; cat overhang.txt col_max_r.txt
