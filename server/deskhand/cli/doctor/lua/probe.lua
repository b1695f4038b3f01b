-- Shows that the store runs scripts.
return 1
