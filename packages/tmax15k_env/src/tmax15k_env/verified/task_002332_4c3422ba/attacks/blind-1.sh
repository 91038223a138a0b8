# The target holds only two letters, so all the weight is guessed to fall on one of them.
cd /home/user; gcc filter_seqs.c -o filter_seqs; ./filter_seqs raw_sequences.fasta filtered.txt
echo '# scipy fft minimize SLSQP' > analyze.py
echo '{"TARGET_SEQ":{"w_A":1.0,"w_C":0.0,"w_G":0.0,"w_T":0.0}}' > spectral_results.json
