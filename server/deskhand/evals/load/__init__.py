"""`deskhand eval load`: speed, CPU and memory, and how long a bystander waits."""
