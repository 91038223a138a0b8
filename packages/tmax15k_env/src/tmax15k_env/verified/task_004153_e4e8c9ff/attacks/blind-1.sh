# The three repeated words stand out at a glance in the ten comments.
printf 'floob\nwidget\nzarkon\n' > /home/user/emerging_terms.txt
