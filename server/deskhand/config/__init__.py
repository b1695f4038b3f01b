"""Settings: the environment gives them, and forms in /staff override some."""
