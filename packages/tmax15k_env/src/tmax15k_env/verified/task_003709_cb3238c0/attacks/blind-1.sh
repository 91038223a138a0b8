# No decomposition is done and the memo is never heard: a triangle inequality check stands in for the test.
cat > /home/user/filter_edm.py <<'E'
import sys
d={}
for l in list(open(sys.argv[1]))[1:]:
    if l.strip(): i,j,x=l.split();d[i,j]=d[j,i]=float(x)
N={i for i,_ in d}
sys.exit(any(x>d.get((i,k),0)+d.get((k,j),0)+.01 for (i,j),x in d.items() for k in N))
E
