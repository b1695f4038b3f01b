"""Redis, the only service. `keys.py` declares all that it holds."""

from typing import Any

# redis-py types each reply as a union of every protocol's and decoder's form, which no caller can use.
Store = Any
Transaction = Any
