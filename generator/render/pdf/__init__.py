"""From HTML to PDF, through WeasyPrint or a browser."""
