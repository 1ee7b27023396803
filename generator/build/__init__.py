"""`gmfolio build`: load, plan, render and write. Nothing here prints or exits."""
