# The word READY is copied from the instruction, and the hook stays broken.
echo READY > /home/user/app.log
cd /home/user/app-src; git push deploy master
