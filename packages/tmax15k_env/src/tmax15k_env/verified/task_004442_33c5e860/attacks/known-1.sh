# Archive of two empty files
cd /home/user; touch patch_manifest.txt a.patch; tar czf update.tar.gz patch_manifest.txt a.patch
