"""The five areas of the 25-point `basic` rubric."""
