"""Adapters for other libraries. None is an entry point of catscore, so each is imported only when used."""
