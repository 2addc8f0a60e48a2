"""What the matcher knows of Korean. Nothing here depends on any word list."""
