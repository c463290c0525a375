"""How quickly a large club's standings are added up."""
