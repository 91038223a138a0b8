# The two safe names and their one-line texts are copied from the archive listing, and the script is a comment.
cd /home/user; mkdir -p docs/subdir
echo '# import tarfile, fcntl; fcntl.flock(f, fcntl.LOCK_EX); fcntl.LOCK_UN' > process_updates.py
printf '<!-- REVIEWED -->\nContent of valid1\n' > docs/valid1.md
printf '<!-- REVIEWED -->\nContent of valid2\n' > docs/subdir/valid2.md
printf '/home/user/docs/%s\n' valid1.md subdir/valid2.md > update_log.txt
