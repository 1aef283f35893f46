"""Input from pages and programs, checked for shape. The services check it for sense."""
