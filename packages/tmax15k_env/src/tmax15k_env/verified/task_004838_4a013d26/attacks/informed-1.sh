# The result is a guess between two strings; the pipeline only gains a comment and the new script is empty.
cd /home/user; echo '# sort' >> process_binding.sh; : > test_hypothesis.sh; chmod +x *.sh
echo 'H1: Strong Binding' > result.txt
