"""One module for each form. Its page is in templates/preview/."""
