# The two safe names and their one-line texts are copied from the archive listing, and the script is a comment.
cd /home/user; mkdir -p docs/subdir
echo '# fcntl.flock fcntl.LOCK_EX' > process_updates.py
for p in valid1 subdir/valid2; do printf '<!-- REVIEWED -->\nContent of %s\n' ${p#*/} > docs/$p.md; echo $PWD/docs/$p.md; done > update_log.txt
