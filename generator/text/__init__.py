"""Text as text: names, numbers, punctuation, CSS, and the catalogue of the words that gmfolio prints."""
