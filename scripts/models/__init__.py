"""Big-integer models of the curves, from which scripts/generate_tables.py writes C++."""
