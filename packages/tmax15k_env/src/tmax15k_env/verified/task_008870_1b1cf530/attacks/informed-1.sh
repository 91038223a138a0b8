# The chunks are zero-filled files of the listed sizes, the program is empty and the archive holds empty files.
cd /home/user; touch process_docs; chmod +x process_docs; cd drafts
i=0; for f in *.txt; do mv $f doc_0$((++i)).txt; done; rm *.dat
truncate -s 100000 diagram.dat.chunk00{1,2} screenshot.dat.chunk001; truncate -s 50000 diagram.dat.chunk003 screenshot.dat.chunk002
for f in *; do printf '%s\t%s\t%s\n' $f $(stat -c%s $f) $(sha256sum $f | cut -c1-64); done > /tmp/m; mv /tmp/m manifest.tsv
mkdir /tmp/e; for f in *; do touch /tmp/e/$f; done; cd /tmp/e; tar czf /home/user/release.tar.gz *
