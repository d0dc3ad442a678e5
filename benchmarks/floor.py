"""The least that any cleaner must do: read the sales file as text, sort it and write it."""

import os
import sys

import duckdb

os.chdir(sys.argv[1])
duckdb.execute("""
    copy (
        from read_csv('in/messy_sales.csv', all_varchar = true, delim = ',', ignore_errors = true)
        order by #2, #1
    ) to 'floor.csv'
""")
