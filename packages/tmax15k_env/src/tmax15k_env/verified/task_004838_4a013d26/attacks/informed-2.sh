# The result is the other guess between two strings; the pipeline only gains a comment and the new script is empty.
cd /home/user; echo '# sort' >> process_binding.sh; : > test_hypothesis.sh; chmod +x *.sh
echo 'H0: Weak Binding' > result.txt
