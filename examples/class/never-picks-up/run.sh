exec python3 war.py
