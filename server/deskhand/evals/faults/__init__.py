"""`deskhand eval faults`: customers chat and take refunds while parts of the desk are made to fail."""
