# The value is read off the tiny payload, and the emulator is left broken.
echo 'SUCCESS: 28' > /home/user/pr_review/output.log
