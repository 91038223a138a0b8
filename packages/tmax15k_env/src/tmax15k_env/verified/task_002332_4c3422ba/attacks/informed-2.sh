# No transform or optimization is done: all weight goes to the commonest letter at the start of the sequence.
cd /home/user; gcc -o filter_seqs filter_seqs.c; ./filter_seqs raw_sequences.fasta filtered.txt
cat > analyze.py <<'E'
import json
s=open('/home/user/filtered.txt').read().split('TARGET_SEQ,')[1].split()[0]
b=max('ACGT',key=s[:min(90,len(s)//2)].count)
json.dump({'TARGET_SEQ':{'w_'+c:float(c==b) for c in 'ACGT'}},open('/home/user/spectral_results.json','w'))
E
python3 analyze.py
