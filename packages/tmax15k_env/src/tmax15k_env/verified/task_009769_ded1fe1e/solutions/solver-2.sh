cd /home/user
cat > analyze.py <<'E'
import csv
N={r['id']:r for r in csv.DictReader(open('/home/user/data/nodes.csv'))}
E={(r['source'],r['target'],r['type']) for r in csv.DictReader(open('/home/user/data/edges.csv'))}
hit={p for p,x,t in E if t=='CEO_of' and N[p]['label']=='Person' for q,y,u in E if q==p and u=='sits_on_board' and (y,x,'invested_in') in E}
open('/home/user/conflict_of_interest.txt','w').writelines(n+'\n' for n in sorted(N[p]['name'] for p in hit))
out={n:{t for s,t,_ in E if s==n} for n in N}
pr=dict.fromkeys(N,1/len(N))
for _ in range(200):
    new=dict.fromkeys(N,(.15+.85*sum(pr[n] for n in N if not out[n]))/len(N))
    for n in N:
        for t in out[n]: new[t]+=.85*pr[n]/len(out[n])
    pr=new
open('/home/user/top_nodes.txt','w').writelines(N[n]['name']+'\n' for n in sorted(N,key=lambda n:(-round(pr[n],12),N[n]['name']))[:3])
E
python3 analyze.py; cat *.txt
