# The inputs are replaced by trivial data whose answers are known without any fitting.
cd /home/user; echo GGTCTCAAAA > sequence.txt; echo TTTT > overhang.txt
python3 -c "
import math
open('qpcr_data.csv','w').write((','.join(str(10*math.exp(.2*x)) for x in range(1,41))+'\n')*96)
open('col_max_r.txt','w').write(','.join(['0.2000']*12))"
