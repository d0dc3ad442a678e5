"""The commands other than a plain run. Each is imported only when it is used."""
