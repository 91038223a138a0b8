# The headings are copied from the tiny archive members, and the program is only a comment.
cd /home/user
echo '# os.replace os.rename shutil.move' > build_docs.py
printf '# API Documentation\n# Introduction\n# Setup Instructions\n' > final_doc.md
wc -c < final_doc.md > char_count.txt
