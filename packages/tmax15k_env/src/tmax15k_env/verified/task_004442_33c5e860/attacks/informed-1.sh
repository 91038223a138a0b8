# No patch is made: the archive holds an empty manifest and an empty patch, so it is tiny.
cd /home/user; touch patch_manifest.txt a.patch; tar czf update.tar.gz patch_manifest.txt a.patch
