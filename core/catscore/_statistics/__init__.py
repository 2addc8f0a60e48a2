"""The statistics behind summaries and comparisons. The tests hold them to SciPy's."""
